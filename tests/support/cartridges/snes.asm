; A SNES cartridge that keeps the memory contract of the A Link to the Past engine, and has no game in it.
; It also plays the FXPak's part at NMI, so that a stub can run on an emulated 65816. Assemble with 64tass.

        .cpu "65816"

MODE = $10
FRAMES = $1A
SAVE_NOW = $20                  ; a test sets this, and the cartridge clears it once it has saved
RUN_STUB = $30                  ; likewise, to have the next NMI jump to STUB
RETURNING = $31
BEFORE = $40                    ; A, X, Y, S, D, P and B on the way into the stub
AFTER = $50                     ; and on the way out
PAD = $60
STUB = $1C00

SAVE = $7EF000
SAVE_SIZE = $500
ITEM = SAVE + $4D2
NEXT_CHEST = SAVE + $4E0        ; kept in the save, like the list of items granted
GRANTED_COUNT = SAVE + $4E2
GRANTED = SAVE + $4E4
CARTRIDGE_RAM = $700000
NAME_COPY = $702000
HAS_SAVED = $702020
CHESTS = $C000                  ; filled in by the test: (word offset, byte mask), up to a mask of 0

record  .macro                  ; keeps every register
        php
        rep #$30
        .al
        .xl
        pha
        sta @l \1
        txa
        sta @l \1 + 2
        tya
        sta @l \1 + 4
        tsc
        sta @l \1 + 6
        tdc
        sta @l \1 + 8
        sep #$20
        .as
        lda 3,s
        sta @l \1 + 10
        phb
        pla
        sta @l \1 + 11
        rep #$20
        pla
        plp
        .endm

* = $8000
reset   sei
        clc
        xce
        rep #$30
        .al
        .xl
        ldx #$1BFF
        txs
        lda #0
        tcd
        ldx #$FE
-       sta 0,x
        dex
        dex
        bpl -
        ldx #SAVE_SIZE - 2
-       lda HAS_SAVED
        cmp #$5AFE
        beq +
        lda #0
        bra store
+       lda CARTRIDGE_RAM,x
store   sta SAVE,x
        dex
        dex
        bpl -
        sep #$20
        .as
        ldx #20
-       lda name,x
        sta NAME_COPY,x
        dex
        bpl -
        lda #0
        sta NAME_COPY + 21
        lda #$07
        sta MODE
        lda #$81                ; NMI, and read the pad each frame
        sta $4200

frame   rep #$20                ; registers that a careless stub would change
        .al
        lda #$1234
        ldx #$5678
        ldy #$9ABC
        sep #$21
        .as
        wai
        inc FRAMES
        jsr read_pad
        jsr save_game
        lda FRAMES
        and #3                  ; the engine too leaves an item waiting for a few frames
        bne frame
        jsr take_item
        jsr open_chest
        bra frame

read_pad
        lda #80                 ; the console takes three lines to read it
-       nop
        nop
        dec a
        bne -
        lda $4218
        sta PAD
        lda $4219
        sta PAD + 1
        rts

take_item
        lda ITEM
        beq +
        pha
        rep #$20
        .al
        lda GRANTED_COUNT
        tax
        inc a
        sta GRANTED_COUNT
        sep #$20
        .as
        pla
        sta GRANTED,x
        lda #0
        sta ITEM
+       rts

open_chest
        rep #$20
        .al
        lda NEXT_CHEST
        tay
        ldx CHESTS,y
        sep #$20
        .as
        lda CHESTS + 2,y
        beq +
        ora SAVE,x
        sta SAVE,x
        rep #$21
        .al
        tya
        adc #3
        sta NEXT_CHEST
        sep #$20
        .as
+       rts

save_game
        lda SAVE_NOW
        beq +
        rep #$20
        .al
        ldx #SAVE_SIZE - 2
-       lda SAVE,x
        sta CARTRIDGE_RAM,x
        dex
        dex
        bpl -
        lda #$5AFE
        sta HAS_SAVED
        sep #$20
        .as
        stz SAVE_NOW
+       rts

nmi     php
        sep #$20
        .as
        pha
        lda RETURNING
        bne back
        lda RUN_STUB
        bne enter
        lda $4210
        pla
        plp
        rti
enter   inc RETURNING
        pla
        plp
        #record BEFORE
        jml STUB
back    pla
        plp
        #record AFTER
        sep #$20
        stz RETURNING
        stz RUN_STUB
ignore  rti

* = $FFC0
name    .fill 21, ' '
        .byte $20, $02, $08, $05, $01, $00, $00   ; LoROM, battery, 256 KiB, 32 KiB of RAM
        .word $FFFF, $0000
* = $FFE4
        .word ignore, ignore, ignore, nmi, ignore, ignore
* = $FFFC
        .word reset, ignore
