Inside Gerudo Training Ground MQ:
  area: Gerudo Training Ground
  becomes: {child: child, adult: adult}
  locations:
    Gerudo Training Ground MQ Lobby {Left, Right} {Chest, Pot 1, Pot 2}: open
    Gerudo Training Ground MQ Hidden Ceiling Chest: lens_or('logic_lens_gtg_mq')
    Gerudo Training Ground MQ Maze Path {First, Second} Chest: open
    Gerudo Training Ground MQ Maze Path Third Chest: training_keys(1)
    Gerudo Training Ground MQ Maze Crate: breaks_crate and training_keys(3)
  exits:
    Training MQ Dinolfos: here(shoots)
    Training MQ Slopes: fire and (sword or explosives)

Training MQ Dinolfos:
  area: Gerudo Training Ground
  locations:
    Gerudo Training Ground MQ Dinolfos Chest: open
    Gerudo Training Ground MQ Dinolfos Arrow Wonderitem: bow
  events:
    Fairy: wants_fairy and bow
  exits:
    Training MQ Lava Near Side: bow
    Training MQ Pool Door: longshot

# The lava's platforms rise for a lit torch. Targets appear once the maze's switch has been hit.
Training MQ Lava Near Side:
  area: Gerudo Training Ground
  locations:
    Gerudo Training Ground MQ Lava Room Silver Rupee Front {Left, Center, Right}: open
  exits:
    Training MQ Dinolfos: open
    Training MQ Pool Door: open
    Training MQ Lava Far Side: &across hover_boots or lava_rupees(6) or (hookshot and at('Training MQ Maze Right'))

Training MQ Lava Far Side:
  area: Gerudo Training Ground
  locations:
    Gerudo Training Ground MQ Lava Room Silver Rupee Back {Center, Right}: open
    Gerudo Training Ground MQ Lava Room Silver Rupee Back Left: *across
  exits:
    Training MQ Lava Near Side: hookshot or hover_boots

Training MQ Pool Door:
  area: Gerudo Training Ground
  exits:
    Training MQ Dinolfos: longshot
    Training MQ Lava Near Side: fire
    # Whoever takes the last silver rupee on the far side must still get back here.
    Training MQ Pool: lava_rupees(6) and (hookshot or hover_boots or shuffle_silver_rupees != 'vanilla')

Training MQ Pool:
  area: Gerudo Training Ground
  locations:
    Gerudo Training Ground MQ Underwater Silver Rupee Chest: pool_rupees(3)
    Gerudo Training Ground MQ Underwater Silver Rupee {Middle, Front Right, Back Left}: >
      fire and walks_underwater and survives_a_hit

Training MQ Slopes:
  area: Gerudo Training Ground
  locations:
    Gerudo Training Ground MQ First Iron Knuckle Chest: open
    Gerudo Training Ground MQ Icicle Room Silver Rupee {Freezard, Icicles, Center, Above Void}: open
    Gerudo Training Ground MQ Icicle Room Silver Rupee Ceiling: >
      longshot or (hookshot and trick('logic_gtg_mq_with_hookshot')) or trick('logic_gtg_without_hookshot')
  exits:
    Training MQ Heavy Block: slope_rupees

Training MQ Heavy Block:
  area: Gerudo Training Ground
  locations:
    Gerudo Training Ground MQ Before Heavy Block Chest: adult
    Gerudo Training Ground MQ Heavy Block Chest: silver_gauntlets
  events:
    Blue Fire: bottle
  exits:
    Training MQ Eye Statue: >
      adult and blue_fire and lens_or('logic_lens_gtg_mq')
      and (song_of_time or (hover_boots and trick('logic_gtg_fake_wall')))

Training MQ Eye Statue:
  area: Gerudo Training Ground
  locations:
    Gerudo Training Ground MQ Eye Statue Chest: bow
    Gerudo Training Ground MQ Eye Statue Proximity Wonderitem: >
      longshot or hover_boots or trick('logic_gtg_eye_statue_wonderitem')
    Gerudo Training Ground MQ Second Iron Knuckle Chest: open
    Gerudo Training Ground MQ Flame Circle Chest: ranged
    Gerudo Training Ground MQ Ice Arrows Chest: >
      hammer and training_keys(3) and (bow or hookshot or bombs or trick('logic_gtg_mq_eye_statue_jumpslash'))
  exits:
    Training MQ Maze Right: hammer
    Training MQ Lava Far Side: fire_arrows
    Training MQ Pool Door: longshot or (hookshot and lava_rupees(6))

Training MQ Maze Right:
  area: Gerudo Training Ground
  locations:
    Gerudo Training Ground MQ Maze Right {Central, Side} Chest: open
    Gerudo Training Ground MQ Lava Room Silver Rupee Back Left: fire_arrows
  exits:
    Training MQ Dinolfos: hookshot and trick('logic_gtg_mq_maze_right')
    Training MQ Lava Near Side: fire_arrows
    Training MQ Lava Far Side: fire_arrows
