# Part of universe.yaml: the five trends. Each quantity counts how often its trend has fired, and its
# carried remainder is the way to the next time. The weights are the original's.
format: 1
extends: civilisations.yaml

start:
  {antitheism: 0, integration: 0, xenocide: 0, reconstruction: 0, spirituality: 0, drawn: 0}

define:
  # By ethic: m, l, w, d, c, b.
  antitheism_weight: [0, 6, 2, 0, 1, 3]
  integration_weight: [2, 1, 0, 6, 3, 0]
  xenocide_weight: [2, 1, 6, 0, 3, 0]
  reconstruction_weight: [0, 2, 0, 1, 3, 6]
  spirituality_weight: [6, 0, 2, 3, 0, 1]
  # Each space stage counts double the last. Shares are cut to 12 places, or the exact remainders of
  # the trends would grow longer with every period.
  pull(stage, weight, part): 2^(stage - 18) * weight * floor(1e12 * part)
  antitheism_rate: antitheism_pull / 1e12
  integration_rate: integration_pull / 1e12
  xenocide_rate: xenocide_pull / 1e12
  reconstruction_rate: reconstruction_pull / 1e12
  spirituality_rate: spirituality_pull / 1e12
  integrations_due: integration - federations - enlightenments - orders
  # A standard normal draw from a uniform one, by Tukey's lambda approximation of its quantile.
  normal(u): 4.91 * (pow(u, 0.14) - pow(1 - u, 0.14))
  binomial(tries, p, u): clamp(floor(tries * p + normal(u) * sqrt(tries * p * (1 - p)) + 0.5), 0, tries)

cohorts:
  sums:
    antitheism_pull: {of: spacefaring, by_trait: true, each: "pull(n, antitheism_weight(trend), share)"}
    integration_pull: {of: spacefaring, by_trait: true, each: "pull(n, integration_weight(trend), share)"}
    xenocide_pull: {of: spacefaring, by_trait: true, each: "pull(n, xenocide_weight(trend), share)"}
    reconstruction_pull: {of: spacefaring, by_trait: true, each: "pull(n, reconstruction_weight(trend), share)"}
    spirituality_pull: {of: spacefaring, by_trait: true, each: "pull(n, spirituality_weight(trend), share)"}

production:
  antitheism: {rate: antitheism_rate * years_per_period * 1e-9}
  integration: {rate: integration_rate * years_per_period * 1e-9}
  xenocide: {rate: xenocide_rate * years_per_period * 1e-9}
  reconstruction: {rate: reconstruction_rate * years_per_period * 1e-9}
  spirituality: {rate: spirituality_rate * years_per_period * 1e-9}

# Only Integration has consequences: Federation, Enlightenment or Order, with equal odds. The first
# two lower aggression. Up to 256 are drawn one by one, and more by a normal approximation.
events:
  integrate:
    every: 1
    requires: integrations_due > 0
    # A chain of events has a limited depth, so the single draws fan out in eights.
    fire: [draw_many, draw_64, draw_64, draw_64, draw_64]
  draw_64: {requires: integrations_due > 0, fire: [draw_8, draw_8, draw_8, draw_8, draw_8, draw_8, draw_8, draw_8]}
  draw_8: {requires: integrations_due > 0, fire: [draw, draw, draw, draw, draw, draw, draw, draw]}
  draw:
    requires: integrations_due > 0
    set: {drawn: "random(1, 3)"}
    after:
      set: {aggression: "max(1, aggression - (drawn < 3))"}
      gain: {federations: drawn == 1, enlightenments: drawn == 2, orders: drawn == 3}
  draw_many:
    requires: integrations_due > 256
    gain: {orders: "binomial(integrations_due, 1 / 3, random(0.000001, 0.999999))"}
    after:
      set: {aggression: "max(1, aggression - integrations_due)"}
      gain: {federations: "binomial(integrations_due, 1 / 2, random(0.000001, 0.999999))"}
      fire: draw_rest
  draw_rest: {gain: {enlightenments: integrations_due}}

labels:
  antitheism: {en: Antitheism, ru: Антитеизм}
  integration: {en: Integration, ru: Интеграция}
  xenocide: {en: Xenocide, ru: Ксеноцид}
  reconstruction: {en: Reconstruction, ru: Реконструкция}
  spirituality: {en: Spirituality, ru: Духовность}
  federations: {en: Federation chosen, ru: выбрана Федерация}
  enlightenments: {en: Enlightenment chosen, ru: выбрано Просвещение}
  orders: {en: Order chosen, ru: выбран Порядок}
  drawn: {en: last draw, ru: последний жребий}
  antitheism_pull: {en: Antitheism's rate × 10^12, ru: темп Антитеизма × 10^12}
  integration_pull: {en: Integration's rate × 10^12, ru: темп Интеграции × 10^12}
  xenocide_pull: {en: Xenocide's rate × 10^12, ru: темп Ксеноцида × 10^12}
  reconstruction_pull: {en: Reconstruction's rate × 10^12, ru: темп Реконструкции × 10^12}
  spirituality_pull: {en: Spirituality's rate × 10^12, ru: темп Духовности × 10^12}
