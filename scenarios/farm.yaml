# A hen farm, which teaches the `cohorts` mechanic: see docs/cohorts.md. Its figures are illustrative.
format: 1
title:
  en: Should the farm buy hens or raise chicks?
  ru: Покупать ли ферме кур или растить цыплят?

game:
  clock: {period: 1w, ticks_per_period: 1}
  start: {coins: 30, eggs: 0, coops: 1, hens: 2}
  cohorts:
    # Chicks and hens share the roosts. Hens are listed last, so they are served first.
    budgets: {roosts: 6 * coops}
    kinds:
      # A chick grows up in 4 weeks, unless it is the one in five that the fox takes.
      chicks:
        lifespan: 4
        needs: {roosts: 1}
        outcomes:
          fox: {chance: 0.2}
          grow: {to: hens}
      # A hen lays 2 eggs a week for 12 weeks, and leaves one chick.
      hens:
        lifespan: 12
        needs: {roosts: 1}
        produces: {eggs: 2}
        yields: {chicks: 1}
  actions:
    sell_egg: {cost: {eggs: 1}, gain: {coins: 1}}
    buy_chick: {cost: {coins: 2}, gain: {chicks: 1}}
    buy_hen: {cost: {coins: 15}, gain: {hens: 1}}
    build_coop: {cost: {coins: 20}, gain: {coops: 1}, limit: 1}

rank: [min time, min actions]

goals:
  four_chicks: {reach: chicks >= 4}
  ten_chicks: {reach: chicks >= 10}  # They do not fit, so the planner builds the second coop.
  two_hens: {repeat: buy_hen, until: count(buy_hen) >= 2}
  savings: {reach: coins >= 200}

final: {reach: coins >= 200}

scenarios:
  buy nothing:
    - {goals: [savings]}
  two hens:
    - {goals: [two_hens]}
    - {goals: [savings]}
  four chicks:
    - {goals: [four_chicks]}
    - {goals: [savings]}
  coop and ten chicks:
    - {goals: [ten_chicks]}
    - {goals: [savings]}

labels:
  coins: {en: coins, ru: монеты}
  eggs: {en: eggs, ru: яйца}
  coops: {en: coops, ru: курятники}
  chicks: {en: chicks, ru: цыплята}
  hens: {en: hens, ru: куры}
  sell_egg: {en: sell an egg, ru: продать яйцо}
  buy_chick: {en: buy a chick, ru: купить цыплёнка}
  buy_hen: {en: buy a hen, ru: купить курицу}
  build_coop: {en: build a coop, ru: построить курятник}
  four_chicks: {en: four chicks, ru: четыре цыплёнка}
  ten_chicks: {en: ten chicks, ru: десять цыплят}
  two_hens: {en: two more hens, ru: ещё две курицы}
  savings: {en: savings, ru: накопления}
