"""What all the Django apps share: addresses, error pages, template tags and the way in from ASGI."""
