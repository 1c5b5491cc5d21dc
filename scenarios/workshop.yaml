# A furniture workshop as a production network. Its figures are illustrative.
format: 1
title:
  en: Which upgrade should the workshop buy first?
  ru: Какое улучшение мастерской купить первым?

game:
  clock: {period: 1s, ticks_per_period: 1}
  start: {coins: 0, loggers: 1, saws: 1, joiners: 1}
  network:
    forest: {cycle: 2, copies: loggers, out: {log: 1}}
    sawmill: {cycle: 4, copies: saws, in: {log: 1}, out: {plank: 2}, from: {log: forest}}
    joinery: {cycle: 2, copies: joiners, in: {plank: 2}, out: {chair: 1}, from: {plank: sawmill}}
    shop: {cycle: 1, in: {chair: 1}, out: {coin: 10}, from: {chair: joinery}, to: {coin: coins}}
  actions:
    hire_logger: {cost: {coins: 50}, gain: {loggers: 1}, limit: 1}
    buy_saw: {cost: {coins: 200}, gain: {saws: 1}, limit: 1}
    hire_joiner: {cost: {coins: 100}, gain: {joiners: 1}, limit: 1}

rank: [min time, min actions]

goals:
  logger: {reach: loggers >= 2}
  saw: {reach: saws >= 2}
  joiner: {reach: joiners >= 2}
  savings: {reach: coins >= 2000}

final: {reach: coins >= 2000}

scenarios:
  no upgrade:
    - {goals: [savings]}
  logger first:
    - {goals: [logger]}
    - {goals: [savings]}
  saw first:
    - {goals: [saw]}
    - {goals: [savings]}
  joiner first:
    - {goals: [joiner]}
    - {goals: [savings]}

labels:
  coins: {en: coins, ru: монеты}
  loggers: {en: loggers, ru: лесорубы}
  saws: {en: saws, ru: пилы}
  joiners: {en: joiners, ru: столяры}
  hire_logger: {en: hire a logger, ru: нанять лесоруба}
  buy_saw: {en: buy a saw, ru: купить пилу}
  hire_joiner: {en: hire a joiner, ru: нанять столяра}
  logger: {en: second logger, ru: второй лесоруб}
  saw: {en: second saw, ru: вторая пила}
  joiner: {en: second joiner, ru: второй столяр}
  savings: {en: savings, ru: накопления}
