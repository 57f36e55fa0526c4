"""The text play loops that the `sobremesa` command runs. They use only the public API."""
