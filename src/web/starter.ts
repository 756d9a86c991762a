/** What a first visit shows. Its game is small, since the first page has to load it. */
export const STARTER = `use dnd5e

/// A sweating sickness, caught in flooded crypts.
affliction crypt_fever "Crypt Fever" {
  vector inhaled
  resist CON_save vs 13
  onset 1d4 days
  effect restless

  stage shivering "Shivering" {
    cycle 1 day {
      roll CON_save vs 12 {
        success: recover
        failure: goto burning
      }
    }
  }

  stage burning "Burning" {
    effect poisoned
    cycle 1 day {
      roll CON_save vs 15 {
        success: goto shivering
        failure: damage 3d6 HP
      }
    }
    when HP <= 0 { die }
  }

  treatment cold_bath "A cold bath" {
    takes 1 hour
    requires stage == burning otherwise "There is no fever to break."
    goto shivering
  }
}
`;

export function blankDraft(game: string): string {
  return `use ${game}

/// Say here what it is.
affliction new_affliction "New Affliction" {
  onset 1 day
  duration 1d6 days
}
`;
}
