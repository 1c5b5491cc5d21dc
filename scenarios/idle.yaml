# An idle game: gold buys producers, and prestige trades a run for a lasting bonus.
# The figures are illustrative. One period is one tick, and a second. Multipliers are in thousandths.
# docs/idle.md explains each rule; --set changes any of the parameters.
format: 1
title: {en: Idle workshop, ru: Мастерская-кликер}
clock: {period: 1s, ticks_per_period: 1}

start: {gold: 10, producers: 2, produced: 0, points: 0}

define:
  base_cost: 10
  growth: 1150
  closed_form: 0            # 0 rounds the price up at every step; 1 rounds it once
  base_rate: 750
  first_milestone: 10
  first_boost: 1500
  second_milestone: 25
  second_boost: 2000
  threshold: 1000           # gold produced for one prestige point
  bonus: 100                # for each point
  keep: 2                   # producers after a prestige; at this base rate, one makes nothing
  auto_every: 5             # ticks between automatic purchases; 0 turns them off
  jitter: 100               # the rate strays by up to this much either way
  jitter_every: 30
  offline_cap: 7200         # seconds
  offline_efficiency: 500

  # A define cannot call itself, so the stepwise price is unrolled: up4 takes up to 4 steps, and so on.
  up1(c, n): if(n <= 0, c, ceil(c * growth / 1000))
  up4(c, n): if(n <= 0, c, up1(up1(up1(up1(c, n), n - 1), n - 2), n - 3))
  up16(c, n): if(n <= 0, c, up4(up4(up4(up4(c, n), n - 4), n - 8), n - 12))
  up64(c, n): if(n <= 0, c, up16(up16(up16(up16(c, n), n - 16), n - 32), n - 48))
  up256(c, n): up64(up64(up64(up64(c, n), n - 64), n - 128), n - 192)
  price: if(closed_form, ceil(base_cost * (growth / 1000)^producers), up256(base_cost, producers))

  scale(x, by): floor(x * by / 1000)
  milestone(x, at, by): if(producers >= at, scale(x, by), x)
  milestones: milestone(milestone(1000, first_milestone, first_boost), second_milestone, second_boost)
  income: scale(scale(producers, base_rate), scale(milestones, 1000 + bonus * points))

modifier_types:
  luck: multiply

modifiers:
  swing: {luck: "floor(random(-jitter, jitter)) / 1000"}

production:
  gold: {rate: income * luck}
  produced: {rate: income * luck}

actions:
  buy:
    requires: closed_form or producers <= 256   # as far as the price is unrolled
    cost: {gold: price}
    gain: {producers: 1}
  prestige:
    requires: produced >= threshold
    gain: {points: floor(produced / threshold)}
    set: {gold: 0, produced: 0, producers: keep}

events:
  auto_buy: {every: "max(auto_every, 1)", requires: auto_every > 0, do: [buy]}
  drift: {every: jitter_every, requires: jitter > 0, add: {swing: jitter_every}}

offline: {cap: offline_cap, efficiency: offline_efficiency / 1000}

labels:
  gold: {en: gold, ru: золото}
  producers: {en: producers, ru: станки}
  produced: {en: produced this run, ru: добыто за забег}
  points: {en: prestige points, ru: очки престижа}
  buy: {en: buy a producer, ru: купить станок}
  prestige: {en: prestige, ru: престиж}
  auto_buy: {en: automatic buying, ru: автопокупка}
  drift: {en: jitter, ru: колебание выработки}
