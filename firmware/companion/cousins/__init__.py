"""The cousins, characters of our own. Nothing here is loaded until they are played with."""
