Inside Gerudo Training Ground:
  area: Gerudo Training Ground
  becomes: {child: child, adult: adult}
  locations:
    Gerudo Training Ground Lobby {Left, Right} Chest: shoots
    Gerudo Training Ground Stalfos Chest: sword
    Gerudo Training Ground Beamos Chest: sword and explosives
    Gerudo Training Ground Beamos Recovery Heart {1..2}: open
    Gerudo Training Ground Beamos Wonderitem: bow
    Gerudo Training Ground Hidden Ceiling Chest: training_keys(3) and lens_or('logic_lens_gtg')
    Gerudo Training Ground Maze Path First Chest: training_keys(4)
    Gerudo Training Ground Maze Path Second Chest: training_keys(6)
    Gerudo Training Ground Maze Path Third Chest: training_keys(7)
    Gerudo Training Ground Maze Path Final Chest: training_keys(9)
  events:
    Fairy: wants_fairy and bow
  exits:
    Training Slopes: sword
    Training Lava Near Side: here(sword and explosives)
    Training Maze Right: training_keys(9)

Training Slopes:
  area: Gerudo Training Ground
  locations:
    Gerudo Training Ground Boulder Room Silver Rupee {Bottom Left, Bottom Right, Ledge, Top Left}: open
    Gerudo Training Ground Boulder Room Silver Rupee Ceiling: hookshot or trick('logic_gtg_without_hookshot')
  exits:
    Training Heavy Block: slope_rupees and (hookshot or trick('logic_gtg_flame_wall'))

Training Heavy Block:
  area: Gerudo Training Ground
  locations:
    Gerudo Training Ground Before Heavy Block Chest: open
  exits:
    Training Above Heavy Block: >
      lens_or('logic_lens_gtg') and (hookshot or (hover_boots and trick('logic_gtg_fake_wall')))

Training Above Heavy Block:
  area: Gerudo Training Ground
  locations:
    Gerudo Training Ground Heavy Block {First, Second, Third, Fourth} Chest: silver_gauntlets
    Gerudo Training Ground {Near Scarecrow, Eye Statue} Chest: bow
    Gerudo Training Ground Eye Statue Wonderitem: hover_boots or trick('logic_gtg_eye_statue_wonderitem')
  exits:
    Training Totems: open

Training Totems:
  area: Gerudo Training Ground
  locations:
    Gerudo Training Ground Hammer Room Clear Chest: open
    Gerudo Training Ground Hammer Room Switch Chest: hammer
    Gerudo Training Ground Hammer Room Wonderitem: bow
    Gerudo Training Ground Eye Statue Chest: hammer and bow
    Gerudo Training Ground Lava Room Silver Rupee Hookshot Target: hookshot
  exits:
    Training Lava Far Side: open

Training Lava Near Side:
  area: Gerudo Training Ground
  locations:
    Gerudo Training Ground Lava Room Silver Rupee Front {Left, Right}: open
    Gerudo Training Ground Lava Room Silver Rupee Flame Circle: child or hover_boots or song_of_time
  exits:
    Training Maze Right: child or song_of_time
    Training Lava Far Side: hover_boots
    Training Totems: longshot
    Training Pool: lava_rupees(5)

Training Lava Far Side:
  area: Gerudo Training Ground
  locations:
    Gerudo Training Ground Lava Room Silver Rupee Center Right: open
  exits:
    Training Maze Right: song_of_time
    Training Lava Near Side: hover_boots or hookshot
    Training Totems: hookshot

Training Maze Right:
  area: Gerudo Training Ground
  locations:
    Gerudo Training Ground Maze Right {Central, Side} Chest: open
    Gerudo Training Ground Freestanding Key: open
  exits:
    Training Lava Near Side: open
    Training Lava Far Side: open

Training Pool:
  area: Gerudo Training Ground
  locations:
    Gerudo Training Ground Underwater Silver Rupee Chest: pool_rupees(5)
    Gerudo Training Ground Underwater Silver Rupee Top: >
      song_of_time and holds_breath and (iron_boots or (gold_scale and trick('logic_gtg_underwater_highest')))
    Gerudo Training Ground Underwater Silver Rupee {Middle, Bottom Center, Bottom Back Left, Bottom Front Right}: >
      song_of_time and walks_underwater
