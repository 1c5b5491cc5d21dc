# Illustrative: grain sells for more at the end of every ten days.
format: 1
clock: {period: 1d, ticks_per_period: 1}
start: {grain: 0, money: 0, fields: 1, hands: 1}
production:
  grain: {rate: 10 * fields}
actions:
  sell: {cost: {grain: 1}, gain: {money: "1 + mod(time, 10)"}}
  plough: {cost: {money: 300 * fields}, uses: {hands: 1}, delay: 3, gain: {fields: 1}}
