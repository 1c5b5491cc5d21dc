# Illustrative: each floor multiplies the income by 10^10, until it is far beyond a double.
format: 1
clock: {period: 1h, ticks_per_period: 1000000}
start: {gold: 0, floors: 0}
production:
  gold: {rate: 10^(10 * floors)}
actions:
  build: {cost: {gold: 3 * 10^(10 * floors)}, gain: {floors: 1}}
