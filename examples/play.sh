#!/usr/bin/env bash
# 2048 from four filters. W, A, S and D slide; Q quits. Give a seed to play that seed's game.
set -eu

seed=${1:-$RANDOM}
board=$(twofold new --seed "$seed")

while true; do
    if [ -t 1 ]; then clear; fi
    twofold view --board "$board"
    if ! legal=$(twofold moves --board "$board"); then
        echo "Game over."
        break
    fi
    echo "Seed $seed. W A S D to slide ($legal), Q to quit."

    read -rsn1 key || break
    case $key in
        [wW]) direction=up ;;
        [sS]) direction=down ;;
        [aA]) direction=left ;;
        [dD]) direction=right ;;
        [qQ]) break ;;
        *) continue ;;
    esac
    # Status 1 says that nothing moved; the board is printed all the same.
    board=$(twofold step "$direction" --seed "$seed" --board "$board") || [ $? -eq 1 ]
done
