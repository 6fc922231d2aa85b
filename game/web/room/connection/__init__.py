"""One stay in a room, tied to the network and to the device."""
