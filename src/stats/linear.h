#pragma once

#include <cstddef>
#include <span>
#include <vector>

namespace noso::stats {

class Matrix {
 public:
  Matrix() = default;
  Matrix(std::size_t rows, std::size_t columns) : rows_{rows}, columns_{columns}, cells_(rows * columns) {}
  // Square, from its rows one after another.
  Matrix(std::size_t size, std::vector<double> cells) : rows_{size}, columns_{size}, cells_{std::move(cells)} {}

  [[nodiscard]] std::size_t rows() const { return rows_; }
  [[nodiscard]] std::size_t columns() const { return columns_; }
  [[nodiscard]] const std::vector<double>& cells() const { return cells_; }
  double& operator()(std::size_t row, std::size_t column) { return cells_[(row * columns_) + column]; }
  double operator()(std::size_t row, std::size_t column) const { return cells_[(row * columns_) + column]; }
  [[nodiscard]] Matrix part(std::span<const std::size_t> rows, std::span<const std::size_t> columns) const;

 private:
  std::size_t rows_ = 0;
  std::size_t columns_ = 0;
  std::vector<double> cells_;
};

// Factors (a + ridge I) once, to solve for many right sides. `a` is symmetric, and only its lower triangle is read.
class Solver {
 public:
  Solver(const Matrix& a, double ridge);

  [[nodiscard]] std::vector<double> solve(std::span<const double> b) const;

 private:
  Matrix factor_;
};

// x in (a + ridge I) x = b, for a symmetric `a`, of which only the lower triangle is read.
std::vector<double> solve(const Matrix& a, std::span<const double> b, double ridge = 0);
// With no eigenvalue under `least`. Correlations that were estimated pair by pair need this.
Matrix positive_definite(const Matrix& symmetric, double least);

// How the unknown parts of a centred multivariate normal depend on the known.
struct Conditional {
  Matrix slopes;  // A row for each unknown part, a column for each known one
  Matrix spread;  // The Cholesky factor of the covariance that is left
};
Conditional condition(const Matrix& covariance, std::span<const std::size_t> known,
                      std::span<const std::size_t> unknown);

}  // namespace noso::stats
