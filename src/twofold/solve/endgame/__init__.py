"""The last stretch before 32768, solved for the skeletons that good play passes through."""
