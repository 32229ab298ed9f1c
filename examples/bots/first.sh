#!/bin/sh
# Play the first legal move: twofold arena "cmd:sh examples/bots/first.sh"
# `twofold moves` answers each board with its legal directions, as words on one line.
twofold moves | while read -r first _; do
    echo "$first"
done
