"""The editor of own word lists, and the lists that this device keeps."""
