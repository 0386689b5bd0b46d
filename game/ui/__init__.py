"""The look and the sound: these take plain values and a Box, and know no rules."""
