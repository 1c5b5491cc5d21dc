# Illustrative. The saves beside this file were made under these rules: do not change them.
format: 1
clock: {period: 1s, ticks_per_period: 1}
start: {food: 0, fry: 20}
cohorts:
  window: 4
  traits: {shade: {dark: {opposite: pale}, pale: {}}}
  budgets: {water: 12}
  kinds:
    lice: {}
    fry:
      lifespan: 8
      traits: shade
      born_with: {lice: 0.5}
      outcomes:
        eaten: {chance: 0.1}
        grow: {to: carp, drift: {same: 2, opposite: 1}}
    carp: {lifespan: 20, traits: shade, needs: {water: 1}, produces: {food: 0.3}}
