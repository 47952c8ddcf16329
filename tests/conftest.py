from hypothesis import settings

from tests import clock

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.register_profile("long", max_examples=5000, deadline=2000, database=None)
settings.load_profile("seeded")

clock.set_to_noon()
