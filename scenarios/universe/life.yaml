# Part of universe.yaml: the ladder from a habitable planet to the first civilisations.
# The spans and chances are the original's; the weights of a fall are illustrative.
format: 1
extends: stars.yaml

# How often Integration has chosen each; see trends.yaml.
start: {federations: 0, enlightenments: 0, orders: 0}

define:
  federation: 0.1 * federations
  enlightenment: 1 + 0.2 * enlightenments
  order: 1 + 0.1 * orders
  aggressive: multiplier(aggression)
  decline: (1 - (1 - aggressive) / 20) / order
  life_span: [5e6, 1e7, 1e7, 1e6, 1e6, 5e5]

cohorts:
  templates:
    living:
      like: planet
      hosts: [red_dwarf, yellow_dwarf]
      outcomes:
        progress: {chance: 0.00025 * aggressive * enlightenment, to: next}
        decay: {chance: 0.0025 * decline}
        retry: {to: again}

  kinds:
    habitable: {like: living, lifespan: life_span(0), outcomes: {decay: {to: rocky}}}
    eons:
      like: living
      series: [eon1, eon2, eon3, eon4, eon5]
      first: 1
      lifespan: life_span(n)
      outcomes: {decay: {to: {previous: 3, -2: n > 1}}}
    tribes:
      like: living
      series: [c0_0, c0_1]
      lifespan: 2000
      outcomes:
        progress: {chance: 0.0175 * aggressive * enlightenment}
        decay: {chance: 0.025 * decline, to: previous}

labels:
  habitable: {en: habitable planets, ru: пригодные для жизни планеты}
  eon1: {en: eon 1, ru: эон 1}
  eon2: {en: eon 2, ru: эон 2}
  eon3: {en: eon 3, ru: эон 3}
  eon4: {en: eon 4, ru: эон 4}
  eon5: {en: eon 5, ru: эон 5}
