# An evolving universe: stars, planets, life and civilisations. docs/universe.md lists the rules and
# where each one lives. The rules follow the simulation notes of Owniverse. Those leave out the main
# tables, so every figure marked "illustrative" is made up.
format: 1
title: {en: An evolving universe, ru: Эволюция вселенной}
extends: universe/indicators.yaml

# One period is a second of play and half a million years.
clock: {period: 1s, ticks_per_period: 1}

# Illustrative. `size` scales the matter, and space by its cube, which keeps the density. The stars
# come with their planets.
start:
  energy: 1e14
  space: floor(1e58 * size^3)
  hydrogen: scaled(1e30)
  helium: scaled(3e29)
  metals: scaled(1e28)
  voids: 0
  black_hole_mass: scaled(1e25)
  red_dwarf: scaled(1e28)
  yellow_dwarf: scaled(2e27)
  blue_giant: scaled(1e25)
  hypergiant: scaled(1e23)
  nursery: scaled(1e23)
  ancient_nursery: scaled(1e22)
  ring: scaled(1e23)
  sphere: scaled(1e21)
  brain: scaled(1e19)

define:
  size: 1
  scaled(amount): floor(amount * size)
  years_per_period: 500000

# Illustrative prices. A star costs its own mass; see stars.yaml.
actions:
  condense: {cost: {energy: 1e9}, gain: {hydrogen: ceil(1e27 * size)}}
  expand: {cost: {energy: 1e9}, gain: {space: ceil(1e56 * size^3)}}
  make_red_dwarf: {cost: {hydrogen: red_dwarf_mass}, gain: {red_dwarf: 1}}
  make_yellow_dwarf: {cost: {hydrogen: yellow_dwarf_mass}, gain: {yellow_dwarf: 1}}
  make_blue_giant: {cost: {hydrogen: blue_giant_mass}, gain: {blue_giant: 1}}
  make_hypergiant: {cost: {hydrogen: hypergiant_mass}, gain: {hypergiant: 1}}
  make_nursery: {cost: {hydrogen: nursery_mass}, gain: {nursery: 1}}
  make_ring: {cost: {metals: 1e3}, gain: {ring: 1}}
  make_sphere: {cost: {metals: 1e4}, gain: {sphere: 1}}
  make_brain: {cost: {metals: 1e5}, gain: {brain: 1}}
  raise_burn: {requires: burn < 19, cost: {energy: 1e12}, gain: {burn: 1}}
  lower_burn: {requires: burn > 1, cost: {energy: 1e12, burn: 1}}
  raise_explosiveness: {requires: explosiveness < 19, cost: {energy: 1e12}, gain: {explosiveness: 1}}
  lower_explosiveness: {requires: explosiveness > 1, cost: {energy: 1e12, explosiveness: 1}}
  raise_aggression: {requires: aggression < 19, cost: {energy: 1e12}, gain: {aggression: 1}}
  lower_aggression: {requires: aggression > 1, cost: {energy: 1e12, aggression: 1}}

labels:
  energy: {en: energy, ru: энергия}
  space: {en: space, ru: пространство}
  hydrogen: {en: hydrogen, ru: водород}
  helium: {en: helium, ru: гелий}
  metals: {en: metals, ru: металлы}
  voids: {en: voids, ru: войды}
  black_hole_mass: {en: great black hole's mass, ru: масса сверхмассивной дыры}
  condense: {en: condense hydrogen, ru: создать водород}
  expand: {en: expand space, ru: расширить пространство}
  make_red_dwarf: {en: light a red dwarf, ru: зажечь красный карлик}
  make_yellow_dwarf: {en: light a yellow dwarf, ru: зажечь жёлтый карлик}
  make_blue_giant: {en: light a blue giant, ru: зажечь голубой гигант}
  make_hypergiant: {en: light a hypergiant, ru: зажечь гипергигант}
  make_nursery: {en: gather a nursery, ru: собрать звёздные ясли}
  make_ring: {en: build a ring, ru: построить кольцо}
  make_sphere: {en: build a sphere, ru: построить сферу}
  make_brain: {en: build a star brain, ru: построить звёздный мозг}
  raise_burn: {en: raise burn, ru: повысить горючесть}
  lower_burn: {en: lower burn, ru: понизить горючесть}
  raise_explosiveness: {en: raise explosiveness, ru: повысить взрывчатость}
  lower_explosiveness: {en: lower explosiveness, ru: понизить взрывчатость}
  raise_aggression: {en: raise aggression, ru: повысить агрессию}
  lower_aggression: {en: lower aggression, ru: понизить агрессию}
