#include "stats/linear.h"

#include <Eigen/Cholesky>
#include <Eigen/Eigenvalues>

namespace noso::stats {
namespace {

using RowMajor = Eigen::Matrix<double, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor>;

Eigen::MatrixXd to_eigen(const Matrix& matrix, double ridge = 0) {
  Eigen::MatrixXd copy = Eigen::Map<const RowMajor>{matrix.cells().data(), static_cast<Eigen::Index>(matrix.rows()),
                                                    static_cast<Eigen::Index>(matrix.columns())};
  copy.diagonal().array() += ridge;
  return copy;
}

Matrix from_eigen(const Eigen::MatrixXd& matrix) {
  Matrix copy{static_cast<std::size_t>(matrix.rows()), static_cast<std::size_t>(matrix.cols())};
  if (matrix.size() > 0) Eigen::Map<RowMajor>{&copy(0, 0), matrix.rows(), matrix.cols()} = matrix;
  return copy;
}

}  // namespace

Matrix Matrix::part(std::span<const std::size_t> rows, std::span<const std::size_t> columns) const {
  Matrix chosen{rows.size(), columns.size()};
  for (std::size_t i = 0; i < rows.size(); ++i) {
    for (std::size_t j = 0; j < columns.size(); ++j) chosen(i, j) = (*this)(rows[i], columns[j]);
  }
  return chosen;
}

Solver::Solver(const Matrix& a, double ridge) : factor_{from_eigen(to_eigen(a, ridge).llt().matrixLLT())} {}

std::vector<double> Solver::solve(std::span<const double> b) const {
  std::vector<double> x(b.begin(), b.end());
  const auto size = static_cast<Eigen::Index>(x.size());
  const Eigen::Map<const RowMajor> lower{factor_.cells().data(), size, size};
  const Eigen::Map<Eigen::VectorXd> in_place{x.data(), size};
  lower.triangularView<Eigen::Lower>().solveInPlace(in_place);
  lower.transpose().triangularView<Eigen::Upper>().solveInPlace(in_place);
  return x;
}

std::vector<double> solve(const Matrix& a, std::span<const double> b, double ridge) {
  return Solver{a, ridge}.solve(b);
}

Matrix positive_definite(const Matrix& symmetric, double least) {
  const Eigen::SelfAdjointEigenSolver<Eigen::MatrixXd> parts{to_eigen(symmetric)};
  const Eigen::MatrixXd scaled = parts.eigenvectors() * parts.eigenvalues().cwiseMax(least).asDiagonal();
  return from_eigen(scaled * parts.eigenvectors().transpose());
}

Conditional condition(const Matrix& covariance, std::span<const std::size_t> known,
                      std::span<const std::size_t> unknown) {
  // Covers the rounding of correlations in a file.
  constexpr double ridge = 0.005;
  const Eigen::MatrixXd across = to_eigen(covariance.part(known, unknown));
  const Eigen::MatrixXd slopes = to_eigen(covariance.part(known, known), ridge).llt().solve(across).transpose();
  const Eigen::MatrixXd left = to_eigen(covariance.part(unknown, unknown), ridge) - slopes * across;
  return {from_eigen(slopes), from_eigen(left.llt().matrixL())};
}

}  // namespace noso::stats
