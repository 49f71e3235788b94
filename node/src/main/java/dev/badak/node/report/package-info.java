/**
 * The page that {@code --report} writes. The events and samples of a run are kept, then worked into
 * plain data, which the page's own scripts only draw.
 */
@NullMarked
package dev.badak.node.report;

import org.jspecify.annotations.NullMarked;
