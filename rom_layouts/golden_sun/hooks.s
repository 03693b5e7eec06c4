@ Two routines of ours, which the engine's own jump tables lead to. hooks.py has the addresses.
@ To rewrite hooks.hex: python -m tests.support.thumb
        .syntax unified
        .thumb
        .equ FLAGS,        0x02000040
        .equ RECEIVED,     0x02000A72
        .equ STAMP_LOW,    0x02000BBE
        .equ STAMP_HIGH,   0x02000D0A
        .equ OUR_STAMP,    0x08FFF300
        .equ OUR_ITEMS,    0x08FFF304
        .equ OUR_FLAGS,    0x08FFF340
        .equ SET_FLAGS,    0x09006E01   @ The engine's work at each map load.
        .equ GIVE,         0x09005043   @ Its routine that hands over contents, past the step that swaps them.
        .equ PARTY_IS_SET, 0x080ADF4B
        .equ FELIX,        4

        b       on_map_load
        b       on_new_party

@ Stamps the save with this seed, unless it has been played.
on_map_load:
        ldr     r0, =RECEIVED
        ldrh    r0, [r0]
        cmp     r0, #0
        bne     leave
        ldr     r4, =OUR_FLAGS
next_flag:
        ldrh    r0, [r4]
        adds    r4, #2
        cmp     r0, #0
        beq     stamp
        lsrs    r1, r0, #3
        ldr     r2, =FLAGS
        ldrb    r1, [r2, r1]
        movs    r2, #7
        ands    r0, r2
        lsrs    r1, r0
        lsrs    r1, #1
        bcc     next_flag
        b       leave
stamp:  ldr     r0, =OUR_STAMP
        ldrh    r1, [r0]
        ldr     r2, =STAMP_LOW
        strh    r1, [r2]
        ldrh    r1, [r0, #2]
        ldr     r2, =STAMP_HIGH
        strh    r1, [r2]
leave:  ldr     r4, =SET_FLAGS
        bx      r4

@ Gives Felix the starting items. The engine's code before this has already spent r0 to r5 and lr.
on_new_party:
        ldr     r5, =OUR_ITEMS
next_item:
        ldrh    r0, [r5]
        cmp     r0, #0
        beq     all_given
        bl      give
        adds    r5, #2
        b       next_item
all_given:
        ldr     r2, =PARTY_IS_SET
        bx      r2
give:   movs    r1, #FELIX
        push    {r1}
        ldr     r1, =GIVE
        bx      r1
