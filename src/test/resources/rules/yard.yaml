# Debt, speed and cancelling in one game.
clock: {period: 1h, ticks_per_period: 1}
start: {gold: 100, food: -5, builders: 2, houses: 0, tools: 0}
production:
  food: {rate: 3 * houses - 2, debt: 20}
  gold: {rate: -1, debt: unlimited}
actions:
  build:
    cost: {gold: 10 * 2 ^ count(build)}
    uses: {builders: 1}
    delay: 10
    speed: 1 + 0.5 * tools
    gain: {houses: 1}
  sharpen: {cost: {gold: 5}, gain: {tools: 1}}
  stop: {cancel: build, refund: 0.75}
