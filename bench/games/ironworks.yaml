# Production chains with upkeep: wood to charcoal and planks, ore to iron, both to tools and engines.
# Workers eat food and furnaces burn wood even when idle, so those rates can be negative; a craft needs some of the
# stock that is being drained. Crafts take time and hold a worker and a building. The figures are illustrative.
format: 1
title: Ironworks
clock: {period: 1m, ticks_per_period: 1}
start:
  {food: 120, wood: 80, ore: 0, planks: 0, charcoal: 0, iron: 0, tools: 0, engines: 0, coins: 60, hands: 2,
   farms: 1, camps: 1, pits: 0, saws: 1, kilns: 0, furnaces: 0, forges: 0, kits: 0}
define:
  people: 2 + count(hire)
  skill: 1 + 0.25 * kits
  worth: coins + 900 * engines
production:
  food: {rate: 1.5 * farms * skill - 0.5 * people - 0.4 * camps - 0.6 * pits, cap: 400}
  wood: {rate: 1.2 * camps * skill - 0.8 * count(furnace), cap: 400}
  ore: {rate: 0.7 * pits * skill, cap: 200}
  coins: {rate: 1 - 0.15 * people - 0.3 * count(forge)}
actions:
  hire: {limit: 8, cost: {food: 30, coins: 20 * 1.4^count(hire)}, delay: 10, gain: {hands: 1}}
  farm: {cost: {wood: 25 * 1.35^count(farm)}, uses: {hands: 1}, delay: 15, gain: {farms: 1}}
  camp: {cost: {wood: 20 * 1.35^count(camp), food: 15}, uses: {hands: 1}, delay: 12, gain: {camps: 1}}
  pit: {cost: {planks: 8 * 1.4^count(pit), food: 20}, uses: {hands: 1}, delay: 20, gain: {pits: 1}}
  sawmill: {limit: 2, cost: {planks: 12, coins: 40}, uses: {hands: 1}, delay: 20, gain: {saws: 1}}
  kiln: {limit: 3, cost: {planks: 10}, uses: {hands: 1}, delay: 15, gain: {kilns: 1}}
  furnace: {limit: 3, cost: {planks: 16, ore: 20}, uses: {hands: 1}, delay: 30, gain: {furnaces: 1}}
  forge: {limit: 2, cost: {planks: 20, iron: 6}, uses: {hands: 1}, delay: 30, gain: {forges: 1}}
  saw_planks: {cost: {wood: 20, food: 4}, uses: {hands: 1, saws: 1}, delay: 8, gain: {planks: 8}}
  burn_charcoal: {cost: {wood: 30, food: 4}, uses: {hands: 1, kilns: 1}, delay: 14, gain: {charcoal: 10}}
  smelt: {cost: {ore: 20, charcoal: 8, food: 8}, uses: {hands: 1, furnaces: 1}, delay: 16, gain: {iron: 6}}
  make_tools: {cost: {iron: 4, planks: 4, food: 6}, uses: {hands: 1, forges: 1}, delay: 12, gain: {tools: 2}}
  make_engine:
    {cost: {iron: 18, tools: 4, planks: 12, food: 30}, uses: {hands: 2, forges: 1}, delay: 40, gain: {engines: 1}}
  equip: {limit: 4, cost: {tools: 2 + 2 * kits}, gain: {kits: 1}}
  sell_planks: {cost: {planks: 8}, gain: {coins: 20}}
  sell_tools: {cost: {tools: 2}, gain: {coins: 130}}
