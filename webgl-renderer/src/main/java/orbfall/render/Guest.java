package orbfall.render;

/** A figure that is not built of shapes. A {@code GuestRenderer} draws it. */
public interface Guest {}
