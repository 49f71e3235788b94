/**
 * Runs JavaScript inside a Java program. Start with {@link dev.badak.embed.api.Context}.
 *
 * <h2>From Java to JavaScript</h2>
 *
 * <p>Data is copied, and behaviour is shared. Wherever this API takes an {@code Object}:
 *
 * <table class="striped">
 *   <caption>What a script sees</caption>
 *   <tr><th>Java<th>JavaScript
 *   <tr><td>{@code null}, {@code Boolean}<td>{@code null}, a boolean
 *   <tr><td>{@code BigInteger}, a {@code Long} that no number holds exactly<td>a BigInt
 *   <tr><td>any other {@code Number}<td>the nearest number
 *   <tr><td>{@code CharSequence}, {@code Character}, an enum constant<td>a string
 *   <tr><td>{@code byte[]}<td>a new {@code Uint8Array}
 *   <tr><td>any other array, a {@code Collection}<td>a new array
 *   <tr><td>a record, a {@code Map} whose keys are strings<td>a new plain object
 *   <tr><td>any other {@code Map}<td>a new {@code Map}
 *   <tr><td>{@code Instant}<td>a new {@code Date}
 *   <tr><td>{@code Optional}<td>its value, or {@code null}
 *   <tr><td>{@code CompletionStage}<td>a promise
 *   <tr><td>a lambda, or a class that only implements a functional interface<td>a function
 *   <tr><td>{@link dev.badak.embed.api.Value}<td>the value itself
 *   <tr><td>anything else<td>an object with only its {@link dev.badak.embed.api.Export} members
 * </table>
 *
 * <p>{@link dev.badak.embed.api.Value#as} describes the other direction.
 */
@NullMarked
package dev.badak.embed.api;

import org.jspecify.annotations.NullMarked;
