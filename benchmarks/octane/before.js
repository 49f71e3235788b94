// zlib looks up a shell's `read` as it loads, but never calls it.
if (typeof this.read === 'undefined') {
  this.read = function () {
    throw new Error('This shell reads no files');
  };
}
