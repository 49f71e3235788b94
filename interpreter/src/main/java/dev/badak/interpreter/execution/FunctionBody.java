package dev.badak.interpreter.execution;

/**
 * A lowered function, and the layout of its frames.
 *
 * @param variablesEnd the slots from the parameters up to this one start as undefined
 * @param argumentsSlot takes the array of all arguments; negative if the function needs none
 * @param newTargetSlot takes {@code new.target}; negative if the function needs none
 * @param receivedSlot in a coroutine, takes the value it is resumed with; the mode is in the next
 * @param coercesThis whether a primitive receiver must become an object, as in sloppy code
 */
public record FunctionBody(
    Stmt root,
    int frameSize,
    int parameterCount,
    int variablesEnd,
    int argumentsSlot,
    int newTargetSlot,
    int receivedSlot,
    boolean coercesThis) {}
