"""Writing objects back out, as dumps and as YAML."""
