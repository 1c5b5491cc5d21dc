# Illustrative: a reset trades every stall for stars, which multiply the income.
format: 1
clock: {period: 1s, ticks_per_period: 1}
start: {coins: 0, earned: 0, stalls: 0, shops: 0, stars: 0}
define:
  income: (1 + stalls + 12 * shops) * (1 + stars)
production:
  coins: {rate: income}
  earned: {rate: income}
actions:
  stall: {cost: {coins: 10 * 1.3^stalls}, gain: {stalls: 1}}
  shop: {cost: {coins: 400 * 1.4^shops}, gain: {shops: 1}}
  ascend:
    set: {coins: 0, stalls: 0, shops: 0, stars: "root(earned / 10000, 2)"}
