# What a shelf asks for depends on what stands on it in this world: see `can_buy`.
KF Kokiri Shop:
  locations:
    KF Shop Item 1: can_buy('KF Shop Item 1')
    KF Shop Item 2: can_buy('KF Shop Item 2')
    KF Shop Item 3: can_buy('KF Shop Item 3')
    KF Shop Item 4: can_buy('KF Shop Item 4')
    KF Shop Item 5: can_buy('KF Shop Item 5')
    KF Shop Item 6: can_buy('KF Shop Item 6')
    KF Shop Item 7: can_buy('KF Shop Item 7')
    KF Shop Item 8: can_buy('KF Shop Item 8')
    KF Shop Wonderitem: open
  doors:
    KF Kokiri Shop -> Kokiri Forest: open

Market Bazaar:
  locations:
    Market Bazaar Item 1: can_buy('Market Bazaar Item 1')
    Market Bazaar Item 2: can_buy('Market Bazaar Item 2')
    Market Bazaar Item 3: can_buy('Market Bazaar Item 3')
    Market Bazaar Item 4: can_buy('Market Bazaar Item 4')
    Market Bazaar Item 5: can_buy('Market Bazaar Item 5')
    Market Bazaar Item 6: can_buy('Market Bazaar Item 6')
    Market Bazaar Item 7: can_buy('Market Bazaar Item 7')
    Market Bazaar Item 8: can_buy('Market Bazaar Item 8')
  doors:
    Market Bazaar -> Market: open

Market Potion Shop:
  locations:
    Market Potion Shop Item 1: can_buy('Market Potion Shop Item 1')
    Market Potion Shop Item 2: can_buy('Market Potion Shop Item 2')
    Market Potion Shop Item 3: can_buy('Market Potion Shop Item 3')
    Market Potion Shop Item 4: can_buy('Market Potion Shop Item 4')
    Market Potion Shop Item 5: can_buy('Market Potion Shop Item 5')
    Market Potion Shop Item 6: can_buy('Market Potion Shop Item 6')
    Market Potion Shop Item 7: can_buy('Market Potion Shop Item 7')
    Market Potion Shop Item 8: can_buy('Market Potion Shop Item 8')
  doors:
    Market Potion Shop -> Market: open

Market Bombchu Shop:
  locations:
    Market Bombchu Shop Item 1: can_buy('Market Bombchu Shop Item 1')
    Market Bombchu Shop Item 2: can_buy('Market Bombchu Shop Item 2')
    Market Bombchu Shop Item 3: can_buy('Market Bombchu Shop Item 3')
    Market Bombchu Shop Item 4: can_buy('Market Bombchu Shop Item 4')
    Market Bombchu Shop Item 5: can_buy('Market Bombchu Shop Item 5')
    Market Bombchu Shop Item 6: can_buy('Market Bombchu Shop Item 6')
    Market Bombchu Shop Item 7: can_buy('Market Bombchu Shop Item 7')
    Market Bombchu Shop Item 8: can_buy('Market Bombchu Shop Item 8')
  doors:
    Market Bombchu Shop -> Market Back Alley: open

Market Mask Shop:
  exits:
    Mask Shop Counter: ZeldasLetter and KakarikoGateOpen
  doors:
    Market Mask Shop -> Market: open

Mask Shop Counter:
  locations:
    Market Mask Shop Item 6: open
    Market Mask Shop Item 5: KeatonMaskSold
    Market Mask Shop Item 8: SkullMaskSold
    Market Mask Shop Item 7: SpookyMaskSold
    Market Mask Shop Item {1..4}: KeatonMaskSold and SkullMaskSold and SpookyMaskSold and BunnyHoodSold
  events:
    Keaton Mask Sold: complete_mask_quest or at('Kakariko Village', child and KeatonMask)
    Skull Mask Sold: complete_mask_quest or at('Lost Woods', child and SkullMask and sarias_song)
    Spooky Mask Sold: complete_mask_quest or at('Graveyard', child and SpookyMask and by_day)
    Bunny Hood Sold: complete_mask_quest or at('Hyrule Field', child and BunnyHood and all_stones)

Kak Bazaar:
  locations:
    Kak Bazaar Item 1: can_buy('Kak Bazaar Item 1')
    Kak Bazaar Item 2: can_buy('Kak Bazaar Item 2')
    Kak Bazaar Item 3: can_buy('Kak Bazaar Item 3')
    Kak Bazaar Item 4: can_buy('Kak Bazaar Item 4')
    Kak Bazaar Item 5: can_buy('Kak Bazaar Item 5')
    Kak Bazaar Item 6: can_buy('Kak Bazaar Item 6')
    Kak Bazaar Item 7: can_buy('Kak Bazaar Item 7')
    Kak Bazaar Item 8: can_buy('Kak Bazaar Item 8')
  doors:
    Kak Bazaar -> Kakariko Village: open

Kak Potion Shop Front:
  locations:
    Kak Potion Shop Item 1: adult and can_buy('Kak Potion Shop Item 1')
    Kak Potion Shop Item 2: adult and can_buy('Kak Potion Shop Item 2')
    Kak Potion Shop Item 3: adult and can_buy('Kak Potion Shop Item 3')
    Kak Potion Shop Item 4: adult and can_buy('Kak Potion Shop Item 4')
    Kak Potion Shop Item 5: adult and can_buy('Kak Potion Shop Item 5')
    Kak Potion Shop Item 6: adult and can_buy('Kak Potion Shop Item 6')
    Kak Potion Shop Item 7: adult and can_buy('Kak Potion Shop Item 7')
    Kak Potion Shop Item 8: adult and can_buy('Kak Potion Shop Item 8')
  exits:
    Kak Potion Shop Back: adult
  doors:
    Kak Potion Shop Front -> Kakariko Village: open

Kak Potion Shop Back:
  exits:
    Kak Potion Shop Front: open
  doors:
    Kak Potion Shop Back -> Kak Backyard: adult

GC Shop:
  locations:
    GC Shop Item 1: can_buy('GC Shop Item 1')
    GC Shop Item 2: can_buy('GC Shop Item 2')
    GC Shop Item 3: can_buy('GC Shop Item 3')
    GC Shop Item 4: can_buy('GC Shop Item 4')
    GC Shop Item 5: can_buy('GC Shop Item 5')
    GC Shop Item 6: can_buy('GC Shop Item 6')
    GC Shop Item 7: can_buy('GC Shop Item 7')
    GC Shop Item 8: can_buy('GC Shop Item 8')
  doors:
    GC Shop -> Goron City: open

ZD Shop:
  locations:
    ZD Shop Item 1: can_buy('ZD Shop Item 1')
    ZD Shop Item 2: can_buy('ZD Shop Item 2')
    ZD Shop Item 3: can_buy('ZD Shop Item 3')
    ZD Shop Item 4: can_buy('ZD Shop Item 4')
    ZD Shop Item 5: can_buy('ZD Shop Item 5')
    ZD Shop Item 6: can_buy('ZD Shop Item 6')
    ZD Shop Item 7: can_buy('ZD Shop Item 7')
    ZD Shop Item 8: can_buy('ZD Shop Item 8')
  doors:
    ZD Shop -> Zoras Domain: open
