"""The web app. `app.py` takes requests, and `pool.py` has worker processes answer them."""
