package dev.doorbuster.console.web;

/** A textarea's content. Unlike a bound String it is not trimmed, and CRLF is converted to LF. */
public record MultilineText(String value) {}
