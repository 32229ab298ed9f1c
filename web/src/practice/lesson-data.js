// The lessons. Python reads this file too, so the list must stay JSON. docs/reference/practice.md
// explains the keys, and tests/practice/test_lessons.py checks every position.
/* exported LESSON_DATA */
"use strict";

const LESSON_DATA = [
  {
    "id": "merging", "title": "Merging", "themes": [],
    "steps": [
      {
        "board": "0,0,0,0/0,0,0,0/0,0,0,0/2,0,0,2", "solutions": ["left", "right"], "makes": 4,
        "say": "Swipe, or press an arrow key, and every tile slides that way as far as it can. Two equal tiles that meet merge into one. Make a 4.",
        "wrong": "The 2s are in one row, so slide along it: left or right.",
        "right": "That is a merge: 2 and 2 make 4. Merge your way up to 2048, and you win."
      },
      {
        "board": "0,0,0,0/4,0,0,0/0,0,0,0/4,2,0,0", "solutions": ["up", "down"], "makes": 8,
        "say": "Only equal tiles merge, and it works in columns too. Make an 8.",
        "wrong": "The 4s are in one column, so slide up or down.",
        "right": "The 4s made an 8. The 2 had no equal to meet."
      },
      {
        "board": "0,0,0,0/0,0,0,0/0,0,0,0/8,4,2,2", "solutions": ["left"], "leaves": { "12": 8, "14": 4 }, "spawn": [2, 2],
        "say": "A tile merges only once in a move, so this row takes three moves to become a 16. Slide left.",
        "wrong": "Slide left, towards the 8."
      },
      {
        "board": "0,0,2,0/0,0,0,0/0,0,0,0/8,4,4,0", "solutions": ["left"], "leaves": { "13": 8 }, "spawn": [7, 2],
        "say": "A new 2 has appeared. In a game, a 2 or a 4 comes after every move. Slide left again.",
        "wrong": "Slide left, to merge the 4s beside the 8."
      },
      {
        "board": "2,0,0,0/0,0,0,2/0,0,0,0/8,8,0,0", "solutions": ["left"], "leaves": { "12": 16 },
        "say": "Now make the 16, in the bottom left corner.",
        "wrong": "Slide left once more.",
        "right": "New tiles fill the board, and merges clear it. The game ends when nothing can move."
      }
    ]
  },
  {
    "id": "corner", "title": "A corner", "themes": ["corner", "corner-missed"],
    "steps": [
      {
        "board": "0,0,0,0/2,0,0,0/0,4,2,0/0,64,8,0", "solutions": ["left"], "leaves": { "12": 64 },
        "say": "Your largest tile seldom merges, so in the middle it is only in the way. Put the 64 in the bottom left corner.",
        "wrong": "Slide the 64 along its row, into the empty corner.",
        "right": "Any corner will do, but keep to one for the whole game. These lessons use the bottom left."
      },
      {
        "board": "0,0,0,0/2,0,0,2/4,16,0,0/256,64,32,0", "solutions": ["down", "left"], "leaves": { "12": 256 },
        "say": "Two of the four moves would pull the 256 out of its corner. Play one that leaves it there.",
        "wrong": "Slide towards the corner: left or down.",
        "right": "Left and down can never shift a tile in this corner, so they are your usual moves."
      },
      {
        "board": "0,0,0,0/0,0,2,4/0,2,16,2/256,128,32,32", "solutions": ["left"], "leaves": { "12": 256 },
        "say": "Both left and right merge the 32s. Only one of them keeps the corner.",
        "wrong": "A merge opens a gap in the row, so merge towards the corner.",
        "right": "Merge towards your corner, and the large tiles stay where they are."
      }
    ]
  },
  {
    "id": "row", "title": "A full row", "themes": ["corner", "row", "row-missed", "forced"],
    "steps": [
      {
        "board": "0,0,0,2/0,0,0,0/4,8,2,0/256,64,32,0", "solutions": ["down"], "leaves": { "12": 256, "15": 2 },
        "say": "While the bottom row has a gap, right would drag the 256 out of its corner. Fill the gap.",
        "wrong": "Drop the 2 into the empty cell of the bottom row.",
        "right": "Four tiles, with no equal neighbours: this row cannot slide at all."
      },
      {
        "board": "0,0,0,0/2,0,0,0/16,8,4,0/256,128,64,8", "solutions": ["right"], "leaves": { "12": 256 },
        "say": "Left and down move nothing here. But the bottom row is full, and that makes a third move safe. Find it.",
        "wrong": "A full row stays put when you slide along it.",
        "right": "With a full row you have three safe moves. Keep up as a last resort."
      },
      {
        "board": "0,0,0,0/0,2,4,8/4,16,32,8/1024,256,128,64", "solutions": ["down"],
        "say": "Beware of three full rows: then up may be your only move. Which move avoids that, wherever the new tile lands?",
        "wrong": "Merge the 8s, so that the second row keeps some room.",
        "right": "Before you pack a row, check that you will still have a safe move."
      }
    ]
  },
  {
    "id": "chain", "title": "A chain", "themes": ["chain", "link", "corner"],
    "steps": [
      {
        "board": "2,0,0,0/4,2,4,0/64,8,0,0/1024,512,128,16", "solutions": ["right"],
        "say": "A chain is a line of tiles that get smaller from the corner on. The 64 is far from the 128 that it will join. Bring them together.",
        "wrong": "The bottom row is full, so the row above it can slide on its own.",
        "right": "The 64 is on top of the 128. Once it doubles, it can drop in."
      },
      {
        "board": "0,0,0,0/0,0,0,0/2,4,16,16/256,128,64,32", "solutions": ["right"], "leaves": { "11": 32 }, "spawn": [0, 2],
        "say": "This chain is 256, 128, 64, 32. One more 32 will set it all off. Make that 32 where it can meet the other.",
        "wrong": "Merge the 16s so that they end above the 32."
      },
      {
        "board": "2,0,0,0/0,0,0,0/0,2,4,32/256,128,64,32", "solutions": ["down"], "leaves": { "15": 64 }, "spawn": [3, 2],
        "say": "Now merge the 32s into the bottom row.",
        "wrong": "The 32s are in one column: slide down."
      },
      {
        "board": "0,0,0,2/0,0,0,0/2,2,4,0/256,128,64,64", "solutions": ["left"], "leaves": { "12": 256, "14": 128 }, "spawn": [6, 2],
        "say": "Each merge sets up the next. Go on towards the corner.",
        "wrong": "Merge the 64s to the left."
      },
      {
        "board": "2,0,0,0/0,0,2,0/4,4,0,0/256,128,128,0", "solutions": ["left"], "leaves": { "13": 256 }, "spawn": [2, 2],
        "say": "And again.",
        "wrong": "Merge the 128s to the left."
      },
      {
        "board": "2,0,2,0/2,0,0,0/8,0,0,0/256,256,0,0", "solutions": ["left"], "leaves": { "12": 512 },
        "say": "One more makes 512.",
        "wrong": "Merge the 256s into the corner.",
        "right": "Every large tile is made this way: build a chain, and feed its small end."
      }
    ]
  },
  {
    "id": "trap", "title": "A trapped tile", "themes": ["trap", "trap-missed", "corner"],
    "steps": [
      {
        "board": "0,0,0,4/2,16,4,2/0,8,32,16/256,128,8,2", "solutions": ["left"], "spawn": [1, 2],
        "say": "The 2 at the bottom right is trapped: its neighbours are much larger, so it cannot merge. Slide the 16 off the top of it.",
        "wrong": "The row of the 16 has a gap that it can slide towards."
      },
      {
        "board": "4,2,0,0/2,16,4,2/8,32,16,0/256,128,8,2", "solutions": ["down"], "leaves": { "15": 4 },
        "say": "The way to it is open. Feed it another 2 before something else covers it.",
        "wrong": "There is a 2 in the same column: drop it in.",
        "right": "Uncover a trapped tile, then feed it until it can join its neighbours."
      },
      {
        "board": "0,0,8,2/2,16,8,2/8,32,16,4/256,64,32,8", "solutions": ["down"],
        "say": "It is better still not to trap a tile. One move here would shut in the 2 on the left. Play a safer one.",
        "wrong": "Keep that 2 uncovered, and merge instead.",
        "right": "Keep small tiles on the open side, where others can reach them."
      }
    ]
  },
  {
    "id": "recovery", "title": "Getting the corner back", "themes": ["corner-missed"],
    "steps": [
      {
        "board": "0,0,0,0/0,0,4,2/4,8,16,4/0,256,32,16", "solutions": ["left"],
        "say": "Sometimes you are forced out of your corner. It is still empty here, so take it back before a small tile does.",
        "wrong": "Slide the 256 straight back along its row.",
        "right": "Go back at the first chance. Down would have dropped a 4 into your corner."
      },
      {
        "board": "0,2,4,2/0,4,8,4/0,16,32,8/2,256,128,64", "solutions": ["up"], "leaves": { "12": 0, "13": 256 }, "spawn": [4, 2],
        "say": "This time a 2 got there first. But a full column cannot slide, and the other three are full. Lift the 2 out.",
        "wrong": "For once, up is safe: only the left column will move."
      },
      {
        "board": "2,2,4,2/2,4,8,4/0,16,32,8/0,256,128,64", "solutions": ["left"],
        "say": "The corner is empty again. Take it.",
        "wrong": "Slide the 256 into the corner.",
        "right": "Lock the columns of your large tiles, lift the small one out, and slide back in."
      }
    ]
  },
  {
    "id": "crowded", "title": "A crowded board", "themes": ["game-over", "room"],
    "steps": [
      {
        "board": "0,2,8,2/4,16,8,2/2,64,32,8/512,256,64,16", "solutions": ["down"],
        "say": "With one empty cell, room matters most. Find the move that frees cells and keeps your corner.",
        "wrong": "Two pairs are lined up, and one move merges both towards the bottom.",
        "right": "Two merges leave three empty cells."
      },
      {
        "board": "2,8,0,2/4,2,4,16/128,64,32,4/512,256,128,16", "solutions": ["right"],
        "say": "Nothing can merge, so the new tile will fill the last cell. Put that cell where both a 2 and a 4 would have an equal beside them.",
        "wrong": "Look for a cell that would touch a 2 and a 4.",
        "right": "A new 2 can merge with the 2 beside it, and a new 4 with the 4 under it."
      },
      {
        "board": "4,2,0,4/8,16,8,2/256,64,32,4/1024,512,256,16", "solutions": ["left"],
        "say": "Once more, on your own. Only one move is sure to keep the game going.",
        "wrong": "Picture the empty cell after each move, and its neighbours.",
        "right": "With one empty cell you know where the new tile will land. Slow down, and check."
      }
    ]
  },
  {
    "id": "block", "title": "The corner block", "themes": ["corner", "chain", "edge"],
    "steps": [
      {
        "board": "0,0,0,2/0,0,0,0/256,128,64,0/2048,1024,512,0", "solutions": ["down", "left"], "leaves": { "8": 256, "12": 2048 },
        "say": "Strong players pack six large tiles into a block, three wide and two high, and play in the ten cells around it. Make a move that leaves the block alone.",
        "wrong": "The block's rows and columns have gaps, so only moves towards the corner are safe.",
        "right": "The ten free cells form an L, so players call this formation L3."
      },
      {
        "board": "0,0,0,0/4,2,0,0/256,128,64,2/2048,1024,512,8", "solutions": ["right"], "leaves": { "8": 256, "12": 2048 },
        "say": "Small tiles beside the block fill its two rows. Which move does that make safe?",
        "wrong": "Both rows of the block are full, so they cannot slide sideways.",
        "right": "Keep the two cells beside the block filled, and right is safe."
      },
      {
        "board": "8,4,8,0/16,2,16,0/256,128,64,0/2048,1024,512,8", "solutions": ["up"], "leaves": { "8": 256, "12": 2048 },
        "say": "Left and down move nothing. Look at what is above the block, and find the move that leaves it in place.",
        "wrong": "The block's three columns are full, but its upper row is not.",
        "right": "With its columns full, even up is safe. So you can lock the block in two ways."
      },
      {
        "board": "0,0,0,0/2,4,64,0/256,128,64,4/2048,1024,512,8", "solutions": ["down"], "leaves": { "10": 128 },
        "say": "Your aim is to build a twin for the block's smallest tile, next to it. Here it is. Merge it into the block.",
        "wrong": "The 64s are in one column.",
        "right": "Now the 128s can merge, and the block grows. The L3 drill trains this."
      }
    ]
  }
];
