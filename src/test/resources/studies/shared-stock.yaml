# Two parts of one price are bought with the same fish: 20 coins take 10, and the rope 6 more.
# That is 8 trips of 4 seconds with the one boat. A second boat is an investment, and is not listed.
game:
  clock: {period: 1s, ticks_per_period: 1}
  start: {fish: 0, coins: 0, rope: 0, boats: 1, towers: 0}
  actions:
    sail: {uses: {boats: 1}, delay: 4, gain: {fish: 2}}
    sell: {cost: {fish: 1}, gain: {coins: 2}}
    buy_rope: {cost: {coins: 4}, gain: {rope: 1}}
    buy_boat: {cost: {coins: 4}, gain: {boats: 1}}
    build: {cost: {coins: 20, rope: 3}, gain: {towers: 1}}
rank: [min time]
goals: {tower: {reach: towers >= 1}}
final: {reach: towers >= 1}
stages: [{goals: [tower]}]
