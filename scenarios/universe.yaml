# An evolving universe: stars, planets, life and civilisations. docs/universe.md lists the rules and
# where each one lives. The rules follow the simulation notes of the game Owniverse. Its tables are
# not public, so every figure marked "illustrative" is made up.
format: 1
title: {en: An evolving universe, ru: Эволюция вселенной}
extends: universe/trends.yaml

# One period is a second of play and half a million years.
clock: {period: 1s, ticks_per_period: 1}

# Illustrative. `size` scales the whole start, and the stars come with their planets.
start:
  energy: 1e14
  space: 1e31 * size
  hydrogen: 1e27 * size
  helium: 3e26 * size
  metals: 1e25 * size
  voids: 0
  black_hole_mass: 1e22 * size
  red_dwarf: 1e25 * size
  yellow_dwarf: 2e24 * size
  blue_giant: 1e22 * size
  hypergiant: 1e20 * size
  nursery: 1e20 * size
  ancient_nursery: 1e19 * size
  ring: 1e3 * size
  sphere: 1e2 * size
  brain: 10 * size

define:
  size: 1
  years_per_period: 500000

# Illustrative prices.
actions:
  condense: {cost: {energy: 1e9}, gain: {hydrogen: 1e24 * size}}
  expand: {cost: {energy: 1e9}, gain: {space: 1e29 * size}}
  make_red_dwarf: {cost: {hydrogen: 3}, gain: {red_dwarf: 1}}
  make_yellow_dwarf: {cost: {hydrogen: 10}, gain: {yellow_dwarf: 1}}
  make_blue_giant: {cost: {hydrogen: 200}, gain: {blue_giant: 1}}
  make_hypergiant: {cost: {hydrogen: 1000}, gain: {hypergiant: 1}}
  make_nursery: {cost: {hydrogen: 10000}, gain: {nursery: 1}}
  make_ring: {cost: {metals: 1e20}, gain: {ring: 1}}
  make_sphere: {cost: {metals: 1e21}, gain: {sphere: 1}}
  make_brain: {cost: {metals: 1e22}, gain: {brain: 1}}
  raise_burn: {requires: burn < 19, cost: {energy: 1e12}, gain: {burn: 1}}
  lower_burn: {requires: burn > 1, cost: {energy: 1e12, burn: 1}}
  raise_explosiveness: {requires: explosiveness < 19, cost: {energy: 1e12}, gain: {explosiveness: 1}}
  lower_explosiveness: {requires: explosiveness > 1, cost: {energy: 1e12, explosiveness: 1}}
  raise_aggression: {requires: aggression < 19, cost: {energy: 1e12}, gain: {aggression: 1}}
  lower_aggression: {requires: aggression > 1, cost: {energy: 1e12, aggression: 1}}
