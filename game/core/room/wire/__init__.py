"""What crosses the network: messages, their codec, links and broker ids."""
