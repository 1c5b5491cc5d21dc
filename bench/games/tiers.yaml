# Six tiers, each of which produces the one below; the first produces matter. The figures are illustrative.
# Every five bought of a tier double its output and raise its price. A boost starts over, with one more tier and doubled output.
format: 1
title: Tiers
clock: {period: 1s, ticks_per_period: 1}
start:
  {matter: 10, speed: 0, boosts: 0,
   tier1: 0, tier2: 0, tier3: 0, tier4: 0, tier5: 0, tier6: 0,
   bought1: 0, bought2: 0, bought3: 0, bought4: 0, bought5: 0, bought6: 0}
define:
  power(bought): 2^(floor(bought / 5) + boosts) * 1.125^speed
  price(base, step, bought): base * step^floor(bought / 5)
production:
  matter: {rate: tier1 * power(bought1)}
  tier1: {rate: tier2 * power(bought2) / 10}
  tier2: {rate: tier3 * power(bought3) / 10}
  tier3: {rate: tier4 * power(bought4) / 10}
  tier4: {rate: tier5 * power(bought5) / 10}
  tier5: {rate: tier6 * power(bought6) / 10}
actions:
  buy1:
    cost: {matter: "price(10, 100, bought1)"}
    gain: {tier1: 1, bought1: 1}
  buy2:
    requires: bought1 >= 1
    cost: {matter: "price(100, 1e3, bought2)"}
    gain: {tier2: 1, bought2: 1}
  buy3:
    requires: bought2 >= 1
    cost: {matter: "price(1e4, 1e4, bought3)"}
    gain: {tier3: 1, bought3: 1}
  buy4:
    requires: bought3 >= 1
    cost: {matter: "price(1e6, 1e5, bought4)"}
    gain: {tier4: 1, bought4: 1}
  buy5:
    requires: bought4 >= 1 and boosts >= 1
    cost: {matter: "price(1e9, 1e6, bought5)"}
    gain: {tier5: 1, bought5: 1}
  buy6:
    requires: bought5 >= 1 and boosts >= 2
    cost: {matter: "price(1e13, 1e8, bought6)"}
    gain: {tier6: 1, bought6: 1}
  quicken:
    requires: bought2 >= 1
    cost: {matter: 1000 * 10^speed}
    gain: {speed: 1}
  boost:
    requires: if(boosts == 0, bought4 >= 10, if(boosts == 1, bought5 >= 10, bought6 >= 5 * boosts))
    set:
      {boosts: boosts + 1, matter: 10, speed: 0,
       tier1: 0, tier2: 0, tier3: 0, tier4: 0, tier5: 0, tier6: 0,
       bought1: 0, bought2: 0, bought3: 0, bought4: 0, bought5: 0, bought6: 0}
