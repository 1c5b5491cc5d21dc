# An invented economy; all figures are illustrative.
format: 1
clock: {period: 1h, ticks_per_period: 600}
start: {logs: 40, planks: 0, coins: 60, cutters: 3, axes: 5, saws: 1, licence: 0, boats: 0}
production:
  logs: {rate: '30 * min(cutters, axes)', cap: 400}
  coins: {rate: 10}
actions:
  saw: {cost: {logs: 3}, gain: {planks: 2}}
  sell: {cost: {planks: 2}, gain: {coins: 3}}
  hire: {cost: {coins: 45}, gain: {cutters: 1}, delay: 0.5}
  forge: {cost: {coins: 30, planks: 20}, gain: {axes: 1}}
  register: {cost: {coins: 300}, gain: {licence: 1}, limit: 1}
  build: {cost: {planks: 25, coins: 5}, gain: {boats: 1}, requires: licence >= 1}
