# yaml-language-server: $schema=game.schema.json
# The rules of a game. The figures are illustrative: replace them with your own.
# After each edit, run `avt check study.yaml`.
format: 1
title: Lumber camp

# Rates and delays are counted in periods. Production is added once a tick.
clock: {period: 1h, ticks_per_period: 60}

# Every quantity of the game, with its starting value.
start: {coins: 40, wood: 0, camps: 1, saws: 0}

# Named formulas. Try another value with `--set saw_price=20`.
define:
  camp_price: 30 * 1.5 ^ count(build_camp)
  saw_price: 150

# What grows by itself, a period. Growth stops at the cap.
production:
  wood: {rate: 20 * camps + 10 * saws, cap: 100}

# What the player can order. Amounts are for one unit.
actions:
  sell_wood: {cost: {wood: 10}, gain: {coins: 15}}
  build_camp: {cost: {coins: camp_price}, delay: 0.5, gain: {camps: 1}}
  buy_saw: {cost: {coins: saw_price}, gain: {saws: 1}, limit: 1}
