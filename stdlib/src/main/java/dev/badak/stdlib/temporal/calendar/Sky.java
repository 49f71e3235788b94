package dev.badak.stdlib.temporal.calendar;

/**
 * When the moon is new and where the sun stands, from the published series of Meeus (Astronomical
 * Algorithms, chapter 49) and of Bretagnon and Simon. ICU's own astronomy is off by enough minutes
 * to start several months of this century on the wrong day.
 *
 * <p>A <i>moment</i> is days since 1970 in universal time, and angles are degrees. The slow terms
 * stop growing {@link #CENTURIES_OF_VALIDITY} from the present, so that months and years keep sane
 * lengths over all of Temporal's range.
 */
final class Sky {
  static final double TROPICAL_YEAR = 365.242189;

  private static final double SYNODIC_MONTH = 29.530588861;
  private static final double FIRST_MEAN_MOON_OF_2000 = 10_962.59766;
  private static final double WINTER_SOLSTICE_OF_2000 = 11_312.57;
  private static final double J2000 = 10_957.5;
  private static final double DAYS_PER_CENTURY = 36_525;
  private static final double CENTURIES_OF_VALIDITY = 30;

  /**
   * Days, then the multiples of the sun's anomaly, the moon's, and the moon's latitude argument.
   */
  private static final double[][] LUNAR_TERMS = {
    {-0.40720, 0, 1, 0}, {0.17241, 1, 0, 0}, {0.01608, 0, 2, 0}, {0.01039, 0, 0, 2},
    {0.00739, -1, 1, 0}, {-0.00514, 1, 1, 0}, {0.00208, 2, 0, 0}, {-0.00111, 0, 1, -2},
    {-0.00057, 0, 1, 2}, {0.00056, 1, 2, 0}, {-0.00042, 0, 3, 0}, {0.00042, 1, 0, 2},
    {0.00038, 1, 0, -2}, {-0.00024, -1, 2, 0}, {-0.00007, 2, 1, 0}, {0.00004, 0, 2, -2},
    {0.00004, 3, 0, 0}, {0.00003, 1, 1, -2}, {0.00003, 0, 2, 2}, {-0.00003, 1, 1, 2},
    {0.00003, -1, 1, 2}, {-0.00002, -1, 1, -2}, {-0.00002, 1, 3, 0}, {0.00002, 0, 4, 0}
  };

  /** Days, then a phase and its change with each moon. */
  private static final double[][] PLANETARY_TERMS = {
    {0.000325, 299.77, 0.107408}, {0.000165, 251.88, 0.016321}, {0.000164, 251.83, 26.651886},
    {0.000126, 349.42, 36.412478}, {0.000110, 84.66, 18.206239}, {0.000062, 141.74, 53.303771},
    {0.000060, 207.14, 2.453732}, {0.000056, 154.84, 7.306860}, {0.000047, 34.52, 27.261239},
    {0.000042, 207.19, 0.121824}, {0.000040, 291.34, 1.844379}, {0.000037, 161.72, 24.198154},
    {0.000035, 239.56, 25.513099}, {0.000023, 331.55, 3.592518}
  };

  /** Ten-millionths of a radian, then a phase and its change in a century. */
  private static final double[][] SOLAR_TERMS = {
    {195_207, 340.19128, 35_999.1376958}, {119_433, 63.91854, 35_999.4089666},
    {112_392, 331.26220, 35_998.7287385}, {3891, 317.843, 71_998.20261},
    {2819, 86.631, 71_998.4403}, {1721, 240.052, 36_000.35726},
    {660, 310.26, 71_997.4812}, {350, 247.23, 32_964.4678},
    {334, 260.87, -19.4410}, {314, 297.82, 445_267.1117},
    {268, 343.14, 45_036.8840}, {242, 166.79, 3.1008},
    {234, 81.53, 22_518.4434}, {158, 3.50, -19.9739},
    {132, 132.75, 65_928.9345}, {129, 182.95, 9038.0293},
    {114, 162.03, 3034.7684}, {99, 29.8, 33_718.148},
    {93, 266.4, 3034.448}, {86, 249.2, -2280.773},
    {78, 157.6, 29_929.992}, {72, 257.8, 31_556.493},
    {68, 185.1, 149.588}, {64, 69.9, 9037.750},
    {46, 8.0, 107_997.405}, {38, 197.1, -4444.176},
    {37, 250.4, 151.771}, {32, 65.3, 67_555.316},
    {29, 162.7, 31_556.080}, {28, 341.5, -4561.540},
    {27, 291.6, 107_996.706}, {27, 98.5, 1221.655}
  };

  /** By how many seconds the Earth's rotation lagged, every twenty years from 1900 to 2020. */
  private static final double[] MEASURED_LAG = {-3, 21, 24, 33, 51, 64, 69};

  private Sky() {}

  /** The moment of a new moon. Number 0 is the first of the year 2000. */
  static double newMoon(long number) {
    double moons = (double) number;
    double mean = FIRST_MEAN_MOON_OF_2000 + SYNODIC_MONTH * moons;
    double t = bounded(centuries(mean));
    double sun = 2.5534 + 29.10535670 * moons;
    double moon = 201.5643 + 385.81693528 * moons + 0.0107582 * t * t;
    double latitude = 160.7108 + 390.67050284 * moons - 0.0016118 * t * t;
    double eccentricity = 1 - 0.002516 * t;
    double days = 0.00015437 * t * t - 0.00017 * sin(124.7746 - 1.56375588 * moons);
    for (double[] term : LUNAR_TERMS) {
      double size = term[1] == 0 ? term[0] : term[0] * eccentricity;
      days += size * sin(term[1] * sun + term[2] * moon + term[3] * latitude);
    }
    for (double[] term : PLANETARY_TERMS) {
      days += term[0] * sin(term[1] + term[2] * moons);
    }
    return mean + days - lag(t);
  }

  /** The number of the new moon within about half a month of the year's December solstice. */
  static long moonNearWinterSolstice(int year) {
    double solstice = WINTER_SOLSTICE_OF_2000 + TROPICAL_YEAR * (year - 2000);
    return Math.round((solstice - FIRST_MEAN_MOON_OF_2000) / SYNODIC_MONTH);
  }

  /** The sun's apparent longitude, from 0 at the March equinox up to 360. */
  static double solarLongitude(double moment) {
    double t = centuries(moment + lag(bounded(centuries(moment))));
    double slow = bounded(t);
    double yearly = 360 * DAYS_PER_CENTURY / TROPICAL_YEAR * (t - slow);
    double periodic = 403_406 * sin(270.54861 + 0.9287892 * slow);
    for (double[] term : SOLAR_TERMS) {
      double turnsPerYear = Math.rint(term[2] / 36_000);
      periodic += term[0] * sin(term[1] + term[2] * slow + turnsPerYear * yearly);
    }
    double aberration = -0.005575;
    double nutation =
        -0.004778 * sin(124.90 - 1934.134 * t) - 0.0003667 * sin(201.11 + 72_001.5377 * t);
    double mean = 282.7771834 + 36_000.76953744 * slow + yearly;
    double longitude = mean + Math.toDegrees(periodic * 1e-7) + aberration + nutation;
    return longitude - 360 * Math.floor(longitude / 360);
  }

  /** Days by which universal time is behind uniform time. Tides make it grow as a square. */
  private static double lag(double t) {
    double index = (t + 1) * 5;
    double known = Math.clamp(index, 0, MEASURED_LAG.length - 1);
    int before = Math.min((int) known, MEASURED_LAG.length - 2);
    double measured =
        MEASURED_LAG[before] + (known - before) * (MEASURED_LAG[before + 1] - MEASURED_LAG[before]);
    double beyond = (index - known) / 5;
    return (measured + 32 * beyond * beyond + 60 * Math.max(beyond, 0)) / 86_400;
  }

  private static double centuries(double moment) {
    return (moment - J2000) / DAYS_PER_CENTURY;
  }

  private static double bounded(double centuries) {
    return Math.clamp(centuries, -CENTURIES_OF_VALIDITY, CENTURIES_OF_VALIDITY);
  }

  private static double sin(double degrees) {
    return Math.sin(Math.toRadians(degrees));
  }
}
