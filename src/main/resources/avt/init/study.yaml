# yaml-language-server: $schema=study.schema.json
# A question about the game. `avt compare study.yaml` answers it; `avt plan study.yaml` says what to click.
format: 1
title: What is the fastest way to 500 coins?
game: game.yaml

# What makes one plan better than another, most important first.
rank: [min time, min actions]

# Things to aim for. The planner works out which orders they need.
goals:
  more_camps: {reach: camps >= 3}
  a_saw: {do: buy_saw}
  savings: {reach: coins >= 500}

# When a plan is finished.
final: {reach: coins >= 500}

# Yes-or-no choices. Every combination is planned, and each choice gets a verdict.
hypotheses:
  expand: Two more camps pay for themselves
  saw: The saw pays for itself

# Played in order; `when` keeps a stage to some combinations. A stage ends when its first goal is met.
stages:
  - {when: expand, goals: [more_camps]}
  - {when: saw, goals: [a_saw]}
  - {goals: [savings]}
