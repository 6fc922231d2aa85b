"""The one file that carries what people made from one device to another."""
