"""What the API server does with an object: decoding, defaults, validation and patching."""
