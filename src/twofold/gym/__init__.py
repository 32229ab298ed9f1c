"""Gymnasium environments. Importing this package registers `Twofold-v0`."""

try:
    import gymnasium
except ModuleNotFoundError as error:
    error.add_note("Twofold's environments come with its `gym` extra: install twofold[gym]")
    raise

# Any change to what a seed and a list of actions give calls for a new version.
ENV_ID = "Twofold-v0"

gymnasium.register(
    ENV_ID,
    entry_point="twofold.gym.env:TwofoldEnv",
    vector_entry_point="twofold.gym.vector:TwofoldVectorEnv",
)
