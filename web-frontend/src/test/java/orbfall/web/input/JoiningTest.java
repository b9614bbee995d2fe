package orbfall.web.input;

import static orbfall.web.input.Sofa.PAD_RIGHT;
import static orbfall.web.input.Sofa.SOUTH;
import static orbfall.web.input.Sofa.START;
import static orbfall.web.input.Sofa.WEST;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.stream.Stream;
import orbfall.core.input.Button;
import orbfall.core.input.Input;
import orbfall.web.input.Roster.Situation;
import org.junit.jupiter.api.Test;

class JoiningTest {
    private static final int HOLD_FRAMES = 65;

    private final Sofa sofa = new Sofa();

    private void playOnKeysAndRest() {
        sofa.holdKey("KeyD", 10);
        sofa.frames(Invitations.TOGETHER_TICKS);
    }

    /** The keyboard, and then a pad for each slot. */
    private void seat(int... slots) {
        playOnKeysAndRest();
        for (int slot : slots) {
            sofa.plug(slot);
            sofa.tap(slot, START);
        }
    }

    @Test
    void someoneAloneChangesDevicesAndPausesWithEach() {
        playOnKeysAndRest();
        sofa.plug(0);
        sofa.tap(0, SOUTH);
        assertThat(sofa.steeredByPad(0)).containsExactly(0);
        assertThat(sofa.joining.invitations.invited()).isNull();
        sofa.tap(0, START);
        assertThat(sofa.situation).isEqualTo(Situation.MENU);

        sofa.tap(0, START);
        playOnKeysAndRest();
        sofa.tap(0, START);

        assertThat(sofa.situation).isEqualTo(Situation.MENU);
        assertThat(sofa.players).containsExactly(0);
    }

    @Test
    void thePressThatWakesAPadPausesAndTheNextResumes() {
        playOnKeysAndRest();
        sofa.pads.put(0, new double[17]);

        sofa.tap(0, START);
        assertThat(sofa.situation).isEqualTo(Situation.MENU);
        sofa.tap(0, START);
        sofa.tap(0, START);

        assertThat(sofa.situation).isEqualTo(Situation.MENU);
        assertThat(sofa.players).containsExactly(0);
    }

    @Test
    void aSparePadIsInvitedForAWhileAndAgainWhenItIsPressed() {
        playOnKeysAndRest();
        sofa.plug(0);
        assertThat(sofa.joining.invitations.invited()).isInstanceOf(Pad.class);
        sofa.frames(Invitations.INVITED_TICKS);
        assertThat(sofa.joining.invitations.invited()).isNull();

        sofa.tap(0, SOUTH);
        sofa.tap(0, START);

        assertThat(sofa.situation).isEqualTo(Situation.PLAY);
        assertThat(sofa.steeredByPad(0)).containsExactly(1);
        assertThat(sofa.steeredByKey("ArrowUp")).containsExactly(0);
    }

    @Test
    void aPadNeedsNoInvitationWhileTheKeysAreInUseOrInCompany() {
        sofa.plug(0);
        sofa.holdKey("KeyD", Invitations.INVITED_TICKS);
        sofa.tap(0, START);
        assertThat(sofa.players).containsExactly(0, 1);

        sofa.frames(Invitations.TOGETHER_TICKS);
        sofa.pads.put(1, new double[17]);
        sofa.tap(1, START);

        assertThat(sofa.steeredByPad(0)).containsExactly(1);
        assertThat(sofa.steeredByPad(1)).containsExactly(2);
    }

    @Test
    void someoneAloneChangesFromOnePadToAnother() {
        sofa.plug(0);
        sofa.tap(0, PAD_RIGHT);
        sofa.tap(0, START);
        sofa.pads.put(1, new double[17]);
        sofa.tap(1, START);
        assertThat(sofa.situation).isEqualTo(Situation.PLAY);

        sofa.unplug(1);
        sofa.resume();
        sofa.tap(0, SOUTH);
        sofa.tap(0, START);

        assertThat(sofa.players).containsExactly(0);
    }

    @Test
    void aPadThatTheBrowserShowsTwiceIsOnePlayer() {
        sofa.plug(0, 1);
        for (int button : List.of(PAD_RIGHT, START, START, SOUTH, WEST)) {
            sofa.pads.get(1)[button] = 1;
            sofa.hold(0, button, 1);
            sofa.pads.get(1)[button] = 0;
            sofa.frames(1);
        }
        assertThat(sofa.joining.invitations.invited()).isNull();

        sofa.tap(1, START);

        assertThat(sofa.situation).as("the copy, a frame early").isEqualTo(Situation.MENU);
        assertThat(sofa.players).containsExactly(0);
    }

    @Test
    void enterSharesTheKeyboardOnlyWhenHeldInPlay() {
        playOnKeysAndRest();
        for (int tap = 0; tap < 20; tap++) {
            sofa.holdEnter(5);
        }
        sofa.situation = Situation.STORY;
        sofa.holdEnter(HOLD_FRAMES);
        assertThat(sofa.players).containsExactly(0);

        sofa.situation = Situation.PLAY;
        sofa.holdEnter(HOLD_FRAMES);
        assertThat(Stream.of("KeyD", "KeyF", "ArrowUp", "KeyJ").map(sofa::steeredByKey))
                .containsExactly(List.of(0), List.of(0), List.of(1), List.of(1));

        sofa.joining.leave(0);
        assertThat(sofa.steeredByKey("Space")).containsExactly(1);
    }

    @Test
    void theTwoSidesShareNoKeyAndNeedNoNumberPad() {
        List<String> keys = Control.ALL.stream()
                .flatMap(control -> Stream.of((control.leftKeys + " " + control.rightKeys).split(" ", -1)))
                .toList();

        assertThat(keys).doesNotHaveDuplicates().noneMatch(key -> key.startsWith("Numpad"));
    }

    @Test
    void theFirstPlayerLeavesByHoldingPauseAndComesBack() {
        sofa.plug(0, 1);
        sofa.tap(0, PAD_RIGHT);
        sofa.tap(1, START);

        sofa.hold(0, START, HOLD_FRAMES);
        sofa.frames(1);
        assertThat(sofa.players).containsExactly(1);
        assertThat(sofa.situation).isEqualTo(Situation.PLAY);

        sofa.tap(0, START);
        assertThat(sofa.steeredByPad(0)).containsExactly(0);
    }

    @Test
    void anUnpluggedPadPausesAndIsTheSamePlayerInAnotherSlot() {
        seat(0, 1);
        sofa.plug(2);

        sofa.unplug(0);
        assertThat(sofa.situation).isEqualTo(Situation.MENU);
        sofa.resume();
        assertThat(sofa.steeredByPad(2)).as("a spare of the same model").isEmpty();
        sofa.plug(3);

        assertThat(sofa.steeredByPad(3)).containsExactly(1);
        assertThat(sofa.steeredByPad(1)).containsExactly(2);
    }

    @Test
    void twoPadsOfOneModelComeBackByTheirSlots() {
        seat(1, 2);
        sofa.unplug(1);
        sofa.unplug(2);

        sofa.plug(0, 1);
        sofa.resume();

        assertThat(sofa.steeredByPad(1)).containsExactly(1);
        assertThat(sofa.steeredByPad(0)).containsExactly(2);
    }

    @Test
    void aSparePadTakesThePlaceOfAnUnpluggedOne() {
        seat(0);
        sofa.plug(1);
        sofa.unplug(0);

        sofa.tap(1, START);
        sofa.resume();

        assertThat(sofa.players).containsExactly(0, 1);
        assertThat(sofa.steeredByPad(1)).containsExactly(1);
    }

    @Test
    void playersWithoutDevicesGetThemInTheOrderThatTheyArePlayedWith() {
        sofa.players.addAll(List.of(1, 2, 3));
        sofa.plug(0);

        assertThat(sofa.steeredByPad(0)).containsExactly(0);
        assertThat(sofa.steeredByKey("ArrowUp")).containsExactly(1);
        sofa.holdEnter(1);
        assertThat(sofa.steeredByKey("ArrowUp")).containsExactly(2);
        sofa.devices.touch.stick.set(1, 0);
        sofa.frames(1);
        assertThat(sofa.active()).containsExactly(3);
    }

    @Test
    void theSeatsOutlastAGameForOneThatAnyoneMaySteer() {
        seat(0);

        sofa.players.remove(1);
        sofa.situation = Situation.CLOSED;
        assertThat(sofa.steeredByPad(0)).containsExactly(0);
        sofa.holdEnter(HOLD_FRAMES);
        assertThat(sofa.players).containsExactly(0);
        sofa.players.add(1);

        assertThat(sofa.steeredByPad(0)).containsExactly(1);
        assertThat(sofa.steeredByKey("KeyD")).containsExactly(0);
    }

    @Test
    void eachPlayerRebindsTheirOwnPadAndNoOtherPadAnswers() {
        seat(0, 1);
        sofa.rebinding.choose(2);
        sofa.rebinding.await(List.of(Control.JUMP));

        sofa.tap(0, 10);
        sofa.tap(1, WEST);
        sofa.pads.get(0)[WEST] = 1;
        sofa.hold(1, WEST, 1);

        assertThat(sofa.inputs.subList(1, 3))
                .containsExactly(Input.NONE.with(Button.STRIKE), Input.NONE.with(Button.JUMP));
        assertThat(sofa.settings.get("pad3").member("jump").toString()).isEqualTo("[\"b2\"]");
    }

    @Test
    void oneSideOfTheKeyboardCannotTakeTheOthersKey() {
        playOnKeysAndRest();
        sofa.joining.join(/* isByTouch= */ false);
        sofa.rebinding.choose(1);
        sofa.rebinding.await(List.of(Control.JUMP));

        sofa.rebinding.offerKey("Space");
        assertThat(sofa.rebinding.toJson().toMap()).containsEntry("outcome", "controls.other_side");
        sofa.rebinding.offerKey("Period");

        assertThat(sofa.steeredByKey("Period")).containsExactly(1);
        sofa.joining.leave(1);
        assertThat(sofa.steeredByKey("Period")).isEmpty();
    }

    @Test
    void whateverIsPressedOrPluggedNoTwoPlayersShareAController() {
        Random random = new Random(1);
        int most = 0;
        for (int step = 0; step < 3000; step++) {
            int slot = random.nextInt(4);
            switch (random.nextInt(9)) {
                case 0 -> sofa.unplug(slot);
                case 1 -> sofa.holdEnter(random.nextInt(2 * HOLD_FRAMES));
                case 2 -> sofa.joining.join(/* isByTouch= */ random.nextBoolean());
                case 3 -> sofa.joining.leave(slot);
                case 4 -> sofa.holdKey("KeyD", 1);
                case 5 -> restoreWithOrWithout(slot);
                default -> {
                    sofa.plug(slot);
                    sofa.hold(slot, random.nextBoolean() ? START : PAD_RIGHT, 1 + random.nextInt(2) * HOLD_FRAMES);
                }
            }
            sofa.frames(1);
            Seats seats = sofa.devices.seats;
            assertThat(seats.playing.stream().map(seat -> seat.index)).containsExactlyElementsOf(sofa.players);
            assertThat(seats.playing.stream().map(seats::controllerOf).filter(Objects::nonNull))
                    .doesNotHaveDuplicates();
            most = Math.max(most, sofa.players.size());
        }
        assertThat(most).isEqualTo(4);
    }

    private void restoreWithOrWithout(int seat) {
        if (!sofa.players.add(seat) && sofa.players.size() > 1) {
            sofa.players.remove(seat);
        }
    }
}
