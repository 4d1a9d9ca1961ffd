"""Tactics in the window."""

from knightmaze.kinds.tactic.view.board import TacticView

VIEW = TacticView
