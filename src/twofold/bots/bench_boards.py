"""Fixed boards. The nodes that a search spends on them change when the search does."""

from twofold.rules.board import Board

# Large tiles from every part of a game, each over every one of these pairs of rows.
_UPPER_ROWS = (
    "16,8,4,0/4,2,0,0",
    "512,128,32,4/8,16,2,0",
    "2048,1024,256,64/4,8,32,16",
    "8192,4096,2048,1024/32,64,128,512",
    "16384,8192,4096,2048/16,256,512,1024",
    "32768,32768,4096,8/64,128,32,2",
    "4,32,8,2/64,1024,512,16",
    "2,256,2048,4/128,8,256,32",
)
_LOWER_ROWS = (
    "2,0,0,0/0,0,0,2",
    "4,8,2,0/2,0,4,0",
    "8,4,2,2/2,0,0,0",
    "2,16,4,0/0,4,2,0",
    "16,2,8,4/0,2,0,2",
    "4,2,16,8/2,4,2,0",
)
BOARDS = [Board.parse(f"{upper}/{lower}") for upper in _UPPER_ROWS for lower in _LOWER_ROWS]
