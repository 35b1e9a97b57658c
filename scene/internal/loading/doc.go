// Package loading turns a glTF file into a model. It applies the options and the
// nodes' extras, holds the file to the limits, and mends what exporters get wrong.
package loading
