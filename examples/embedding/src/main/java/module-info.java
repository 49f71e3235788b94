/** A program that embeds Badak. */
module com.example.shop {
  requires dev.badak.embed;

  // So that scripts can be given its records and its exported methods.
  opens com.example.shop to
      dev.badak.embed;
}
